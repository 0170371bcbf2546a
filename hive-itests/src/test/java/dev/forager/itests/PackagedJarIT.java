package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.json.JsonSerDe;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.Test;

/** What users copy to their clusters. */
public class PackagedJarIT {
  private static final Path JAR =
      Path.of(System.getProperty("forager.home"), "lib", "forager-json.jar").normalize();
  private static final int JAVA_8 = 52;

  @Test
  public void theseTestsRunThePackagedJar() throws URISyntaxException {
    assertThat(Path.of(JsonSerDe.class.getProtectionDomain().getCodeSource().getLocation().toURI()))
        .isEqualTo(JAR);
  }

  @Test
  public void itIsSmallRelocatedAndForJava8() throws IOException {
    assertThat(Files.size(JAR)).isLessThan(2_000_000);
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.getEntry("META-INF/NOTICE")).isNotNull();
      for (JarEntry entry :
          jar.stream().filter(entry -> entry.getName().endsWith(".class")).toList()) {
        assertThat(entry.getName()).startsWith("dev/forager/");
        assertThat((int) ByteBuffer.wrap(jar.getInputStream(entry).readNBytes(8)).getShort(6))
            .as(entry.getName())
            .isLessThanOrEqualTo(JAVA_8);
      }
    }
  }
}
