package dev.forager.json;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.Test;

/** The rules that keep the core usable by any engine, and the public surface small. */
public class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.forager");
  private static final String[] ENGINE_SIDE = {
    "dev.forager.json",
    "dev.forager.json.mapreduce",
    "..internal.hive",
    "..internal.job",
    "dev.forager.output",
    "dev.forager.output.internal"
  };

  @Test
  public void theCoreKnowsNoEngine() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ENGINE_SIDE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.hadoop..", "org.apache.hive..", "io.trino..")
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage(ENGINE_SIDE)
        .check(MAIN);
  }

  @Test
  public void onlyTheNamedClassesArePublic() {
    classes()
        .that()
        .arePublic()
        .and()
        .resideOutsideOfPackage("..internal..")
        .should()
        .haveNameMatching(
            ".*\\.(JsonSerDe|JsonInputFormat|JsonOutputFormat|ToJson|NamedTextOutputFormat)")
        .check(MAIN);
  }

  @Test
  public void nothingUsesUnsafe() {
    noClasses().should().dependOnClassesThat().resideInAPackage("sun..").check(MAIN);
  }
}
