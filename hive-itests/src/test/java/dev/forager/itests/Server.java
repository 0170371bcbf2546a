package dev.forager.itests;

import dev.forager.cli.internal.server.DialectSettings;
import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The servers that tests share. Each starts when first needed, and all use one metastore. */
enum Server {
  PLAIN(Map.of()),
  DIALECT(Map.of("hive.server2.enable.doAs", "true")),
  AUTHORIZING(
      Map.of(
          "hive.security.authorization.enabled", "true",
          "hive.security.authorization.manager",
              "org.apache.hadoop.hive.ql.security.authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory",
          "hive.security.authenticator.manager",
              "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator"));

  static final Path ROOT = Path.of("target", "hive").toAbsolutePath();

  private static final Map<Server, EmbeddedHive> STARTED = new EnumMap<>(Server.class);

  @SuppressWarnings("ImmutableEnumChecker") // Map.of makes it.
  private final Map<String, String> settings;

  Server(Map<String, String> settings) {
    this.settings = settings;
  }

  EmbeddedHive get() throws IOException, InterruptedException {
    if (STARTED.isEmpty()) {
      org.apache.commons.io.FileUtils.deleteDirectory(ROOT.toFile());
    }
    if (!STARTED.containsKey(this)) {
      Map<String, String> all = new HashMap<>(settings);
      if (this != PLAIN) {
        all.putAll(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
      }
      STARTED.put(this, new EmbeddedHive(Files.createDirectories(ROOT), all));
    }
    return STARTED.get(this);
  }
}
