package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.iceberg.evolution.TypeEvolution;
import dev.forager.json.JsonSerDe;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.Test;

/** What users copy to their clusters. */
public class PackagedJarIT {
  private static final Path LIB = Path.of(System.getProperty("forager.home"), "lib").normalize();
  private static final int JAVA_8 = 52;
  private static final int JAVA_17 = 61;

  /**
   * Native code finds its classes by name. Paimon has a class loader of its own for the second
   * folder.
   */
  private static final String STAYS_IN_PLACE = "com/github/luben/zstd/.*|forager-paimon-codegen/.*";

  @Test
  public void theseTestsRunThePackagedJars() throws URISyntaxException {
    assertThat(jarOf(JsonSerDe.class)).isEqualTo(LIB.resolve("forager-json.jar"));
    assertThat(jarOf(TypeEvolution.class)).isEqualTo(LIB.resolve("forager-iceberg.jar"));
  }

  private static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Test
  public void theJsonJarIsSmall() throws IOException {
    assertThat(Files.size(LIB.resolve("forager-json.jar"))).isLessThan(2_000_000);
  }

  @Test
  public void eachIsRelocatedAndForJava8() throws IOException {
    for (String name : List.of("json", "paimon", "hudi", "iceberg", "dialect")) {
      try (JarFile jar = new JarFile(LIB.resolve("forager-" + name + ".jar").toFile())) {
        assertThat(jar.getEntry("META-INF/NOTICE") != null)
            .as(name + " has notices")
            .isEqualTo(!name.equals("dialect"));
        for (JarEntry entry :
            jar.stream().filter(entry -> entry.getName().endsWith(".class")).toList()) {
          String path = entry.getName().replaceFirst("^META-INF/versions/17/", "");
          assertThat(path)
              .matches(
                  name.equals("json")
                      ? "dev/forager/.*"
                      : "dev/forager/" + name + "/.*|" + STAYS_IN_PLACE);
          assertThat((int) ByteBuffer.wrap(jar.getInputStream(entry).readNBytes(8)).getShort(6))
              .as(entry.getName())
              .isLessThanOrEqualTo(path.equals(entry.getName()) ? JAVA_8 : JAVA_17);
        }
      }
    }
  }
}
