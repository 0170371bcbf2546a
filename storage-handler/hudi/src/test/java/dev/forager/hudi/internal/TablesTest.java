package dev.forager.hudi.internal;

public class TablesTest {
  @Test
  public void messagesNameTheVersionThatIsBundled() throws IOException {
    Properties library = new Properties();
    try (InputStream in = getClass().getResourceAsStream("/META-INF/maven/org.apache.hudi/hudi-common/pom.properties")) {
      library.load(in);
    }
    assertThat(Tables.BUNDLED_VERSION).isEqualTo(library.getProperty("version"));
  }
}
