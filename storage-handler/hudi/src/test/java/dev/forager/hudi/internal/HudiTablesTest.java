package dev.forager.hudi.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import org.junit.Test;

public class HudiTablesTest {
  @Test
  public void messagesNameTheVersionThatIsBundled() throws IOException {
    Properties library = new Properties();
    try (InputStream in =
        getClass()
            .getResourceAsStream("/META-INF/maven/org.apache.hudi/hudi-common/pom.properties")) {
      library.load(in);
    }
    assertThat(HudiTables.BUNDLED_VERSION).isEqualTo(library.getProperty("version"));
  }
}
