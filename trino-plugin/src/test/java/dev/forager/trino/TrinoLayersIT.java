package dev.forager.trino;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.Test;

/** The plugin is a thin adapter over the entry of the JSON reader. */
public class TrinoLayersIT {
  @Test
  public void itUsesNoHiveAndNothingPastTheEntry() {
    classes()
        .should()
        .onlyDependOnClassesThat(
            resideOutsideOfPackages("dev.forager..", "org.apache.hadoop..")
                .or(
                    resideInAnyPackage(
                        "dev.forager.trino..",
                        "dev.forager.core..",
                        "dev.forager.json.internal",
                        "dev.forager.json.internal.engine",
                        "dev.forager.json.internal.read")))
        .check(new ClassFileImporter().importPath("target/classes"));
  }
}
