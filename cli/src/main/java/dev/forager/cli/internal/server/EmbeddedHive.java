package dev.forager.cli.internal.server;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.server.HiveServer2;

/**
 * A real HiveServer2 in this JVM, with Tez in local mode and a Derby metastore. It needs no Hadoop
 * install and listens on loopback alone. The servers of one JVM share their metastore, and must not
 * run statements at the same time.
 */
public final class EmbeddedHive implements AutoCloseable {
  static final String HOST = "127.0.0.1";

  /** A HiveServer2 without {@link SaslConnections} now and then hangs up on a new client. */
  private static final String RETRIES = ";retries=3;retryInterval=50";

  private final HiveServer2 server = new HiveServer2();
  private final int port;

  /** Starts a server that keeps its files under {@code root}, with extra Hive settings. */
  public EmbeddedHive(Path root, Map<String, String> extraSettings) throws IOException {
    this(ServerSettings.of(root, freePort()), extraSettings);
  }

  /**
   * Takes {@link ServerSettings}, which hold for the whole JVM, and those for this server alone.
   */
  public EmbeddedHive(Map<String, String> settings, Map<String, String> extraSettings)
      throws IOException {
    port = Integer.parseInt(settings.get("hive.server2.thrift.port"));
    // The metastore and some services make configurations of their own, from system properties.
    settings.forEach(System::setProperty);
    System.setProperty("hive.metastore.rawstore.impl", DerbyStore.class.getName());
    new ZipOutputStream(Files.newOutputStream(Path.of(settings.get("hive.jar.path")))).close();
    HiveConf conf = new HiveConf();
    settings.forEach(conf::set);
    extraSettings.forEach(conf::set);
    addHooks(
        conf,
        "hive.query.lifetime.hooks",
        TaskStateReset.class,
        CursorIsolation.class,
        CancelRelay.class,
        ShuffleCleanup.class,
        WarningRelay.class);
    addHooks(conf, "hive.semantic.analyzer.hook", CtasFormat.class, NestedBinaries.class);
    // Hive would keep the rows of a WITH clause that is used often in a table of text.
    conf.set("hive.optimize.cte.materialize.threshold", "-1");
    server.init(conf);
    server.start();
    SaslConnections.installIn(server);
  }

  private static void addHooks(HiveConf conf, String setting, Class<?>... hooks) {
    conf.set(
        setting,
        Stream.concat(
                Stream.of(hooks).map(Class::getName),
                Stream.ofNullable(conf.getTrimmed(setting)).filter(others -> !others.isEmpty()))
            .collect(joining(",")));
  }

  /** Opens a new session, with settings that must be in place before it starts. */
  public Connection connect(Map<String, String> settings) throws SQLException {
    return connect(System.getProperty("user.name"), settings);
  }

  public Connection connect(String user, Map<String, String> settings) throws SQLException {
    return connect(port, user, settings);
  }

  public static Connection connect(int port, String user, Map<String, String> settings)
      throws SQLException {
    Properties properties = new Properties();
    properties.setProperty("user", user);
    settings.forEach((name, value) -> properties.setProperty("hiveconf:" + name, value));
    return DriverManager.getConnection(url(port) + RETRIES, properties);
  }

  public static String url(int port) {
    return "jdbc:hive2://" + HOST + ":" + port + "/default";
  }

  /** A copy of the server's configuration, for clients of its metastore. */
  public HiveConf configuration() {
    return new HiveConf(server.getHiveConf());
  }

  @Override
  public void close() {
    server.stop();
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
