package dev.forager.itests;

import dev.forager.cli.internal.server.DialectSettings;
import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * The servers that tests share. Each starts when first needed, and those of Hive 4 use one
 * metastore.
 */
enum Server implements Endpoint {
  PLAIN(Map.of()),
  DIALECT(Map.of("hive.server2.enable.doAs", "true")),
  AUTHORIZING(
      Map.of(
          "hive.security.authorization.enabled", "true",
          "hive.security.authorization.manager", MaskingAuthorizerFactory.class.getName(),
          "hive.security.authenticator.manager",
              "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator"));

  static final Path ROOT = Path.of("hive").toAbsolutePath();

  /** Where the plain server and its tasks log. */
  static final Path LOG =
      OldHive.JDK == null ? Path.of("hive.log") : ROOT.resolve("PLAIN/hive.log");

  private static final Map<Server, EmbeddedHive> STARTED = new EnumMap<>(Server.class);
  private static final Map<Server, Endpoint> OLD = new EnumMap<>(Server.class);

  @SuppressWarnings("ImmutableEnumChecker") // Map.of makes it.
  private final Map<String, String> settings;

  Server(Map<String, String> settings) {
    this.settings = settings;
  }

  @Override
  public Connection connect(String user, Map<String, String> session)
      throws IOException, InterruptedException, SQLException {
    if (OldHive.JDK == null) {
      return get().connect(user, session);
    }
    if (!OLD.containsKey(this)) {
      OLD.put(this, OldHive.start(root().resolve(name()), allSettings()));
    }
    return OLD.get(this).connect(user, session);
  }

  EmbeddedHive get() throws IOException {
    if (!STARTED.containsKey(this)) {
      STARTED.put(this, new EmbeddedHive(root(), allSettings()));
    }
    return STARTED.get(this);
  }

  static Path root() throws IOException {
    if (STARTED.isEmpty() && OLD.isEmpty()) {
      FileUtils.deleteDirectory(ROOT.toFile());
    }
    return Files.createDirectories(ROOT);
  }

  private Map<String, String> allSettings() throws IOException {
    Map<String, String> all = new HashMap<>(settings);
    if (this != PLAIN) {
      all.putAll(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
    }
    return all;
  }
}
