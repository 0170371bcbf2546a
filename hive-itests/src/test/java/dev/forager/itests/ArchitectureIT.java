package dev.forager.itests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.util.List;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.Test;

/**
 * The layers of all modules that reach a user, from their compiled classes. The Trino plugin has
 * its own.
 */
public class ArchitectureIT {
  private static final List<String> MODULES =
      List.of(
          "core",
          "json",
          "common",
          "output-format",
          "serde-json",
          "storage-handler/lake",
          "storage-handler/parquet",
          "storage-handler/paimon",
          "storage-handler/hudi",
          "storage-handler/iceberg",
          "dialect",
          "cli");
  private static final JavaClasses ALL = of(MODULES.toArray(String[]::new));
  private static final String[] ENGINES = {
    "org.apache.hadoop..",
    "org.apache.hive..",
    "org.apache.tez..",
    "io.trino..",
    "org.apache.spark.."
  };

  private static JavaClasses of(String... modules) {
    return new ClassFileImporter()
        .importPaths(
            Stream.of(modules)
                .map(module -> Engines.SOURCE.resolve(module + "/target/classes"))
                .toList());
  }

  @Test
  public void coreAndJsonKnowNoEngine() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ENGINES)
        .check(of("core", "json"));
  }

  @Test
  public void eachModuleUsesOnlyThoseBelowIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("core")
        .definedBy("dev.forager.core..")
        .layer("common")
        .definedBy("dev.forager.common..")
        .layer("output")
        .definedBy("dev.forager.output..")
        .layer("json")
        .definedBy(inModule("json"))
        .layer("serde")
        .definedBy(inModule("serde-json"))
        .layer("lake")
        .definedBy("dev.forager.lake..")
        .layer("formats")
        .definedBy("dev.forager.paimon..", "dev.forager.hudi..", "dev.forager.iceberg..")
        .layer("dialect")
        .definedBy("dev.forager.dialect..")
        .layer("cli")
        .definedBy("dev.forager.cli..")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("json")
        .mayOnlyAccessLayers("core")
        .whereLayer("common")
        .mayOnlyAccessLayers("core")
        .whereLayer("output")
        .mayOnlyAccessLayers("core", "common")
        .whereLayer("serde")
        .mayOnlyAccessLayers("core", "json", "common", "output")
        .whereLayer("lake")
        .mayOnlyAccessLayers("core", "common")
        .whereLayer("formats")
        .mayOnlyAccessLayers("core", "common", "lake")
        .whereLayer("dialect")
        .mayOnlyAccessLayers("core", "common")
        .whereLayer("cli")
        .mayOnlyAccessLayers("core", "json", "common", "formats", "dialect")
        .check(ALL);
  }

  private static DescribedPredicate<JavaClass> inModule(String module) {
    JavaClasses classes = of(module);
    return DescribedPredicate.describe("in " + module, type -> classes.contain(type.getName()));
  }

  @Test
  public void adaptersReachNoFurtherThanTheEntryOfJson() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            Stream.of("decode", "frame", "source", "syntax", "table", "value")
                .map(name -> "dev.forager.json.internal." + name)
                .toArray(String[]::new))
        .check(of("serde-json", "cli"));
  }

  @Test
  public void packagesHaveNoCycles() {
    slices().matching("dev.forager.(**)").should().beFreeOfCycles().check(ALL);
  }

  @Test
  public void onlyOnePackageKeepsStateForReaders() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.forager.common.internal.scan", "dev.forager.dialect..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ThreadLocal.class, WeakHashMap.class)
        .check(ALL);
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
            ".*\\.(Json(SerDe|InputFormat|OutputFormat)|ToJson|NamedTextOutputFormat|(Paimon|Iceberg)StorageHandler|Hudi(SerDe|InputFormat)|ReadOnlyOutputFormat|TypeEvolution|Dialect(Hook|Session|SessionWithUgi))")
        .check(ALL);
  }

  @Test
  public void nothingUsesUnsafe() {
    noClasses().should().dependOnClassesThat().resideInAPackage("sun..").check(ALL);
  }

  @Test
  public void noTwoInternalClassesShareAName() {
    assertThat(
            sources()
                .filter(file -> file.getPath().contains("internal"))
                .map(File::getName)
                .filter(name -> !name.equals("package-info.java")))
        .hasSizeGreaterThan(200)
        .doesNotHaveDuplicates();
  }

  @Test
  public void eachPackageSaysWhatItIsFor() {
    assertThat(sources().map(File::getParentFile).distinct())
        .hasSizeGreaterThan(40)
        .allSatisfy(
            folder ->
                assertThat(new File(folder, "package-info.java")).content().startsWith("/**"));
  }

  private static Stream<File> sources() {
    return Stream.concat(MODULES.stream(), Stream.of("trino-plugin"))
        .map(module -> Engines.SOURCE.resolve(module + "/src/main/java").toFile())
        .flatMap(root -> FileUtils.listFiles(root, new String[] {"java"}, true).stream());
  }
}
