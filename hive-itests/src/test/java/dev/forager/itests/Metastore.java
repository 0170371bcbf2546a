package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.cli.internal.server.DialectSettings;
import dev.forager.cli.internal.server.EmbeddedHive;
import dev.forager.cli.internal.server.ServerSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.thrift.TException;

/** A metastore as other engines reach it. */
final class Metastore {
  private static final Path SCHEMAS = Engines.SOURCE.resolve("hive-itests/target/metastore");

  private static Metastore shared;
  private static Endpoint sharedServer;

  private final Map<String, String> settings;

  private Metastore(Map<String, String> settings) {
    this.settings = settings;
  }

  /** The one in the tests' own JVM, which grants no locks. */
  static Metastore embedded() {
    Map<String, String> settings = new HashMap<>(ServerSettings.of(Server.ROOT, 0));
    settings.put("iceberg.engine.hive.lock-enabled", "false");
    return new Metastore(settings);
  }

  /**
   * A service that grants locks, and lasts as long as the tests. It is on PostgreSQL, since on
   * Derby one client's check of a lock can deadlock with another's request.
   */
  static Metastore shared() throws Exception {
    if (shared == null) {
      shared = start(true);
    }
    return shared;
  }

  /** A server with the dialect on {@link #shared}. */
  static Endpoint sharedServer() throws Exception {
    if (sharedServer == null) {
      sharedServer =
          shared().startServer(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
    }
    return sharedServer;
  }

  static Metastore start(boolean grantsLocks) throws Exception {
    Path root = newFolder("metastore");
    int port = EmbeddedHive.freePort();
    Map<String, String> settings = new HashMap<>(ServerSettings.of(root, port));
    settings.put("hive.metastore.thrift.bind.host", "127.0.0.1");
    settings.put("hive.metastore.port", Integer.toString(port));
    if (grantsLocks) {
      settings.putAll(
          Postgres.get()
              .createMetastoreDatabase(SCHEMAS.resolve("hive-schema-4.0.0.postgres.sql")));
    }
    Engines.writeSite(root.resolve("hive-site.xml"), settings);
    Engines.serve(
        System.getProperty("java.home"),
        Stream.concat(Stream.of(root), classPath().stream()).toList(),
        root.resolve("server.log"),
        List.of(
            Engines.opens(),
            "-Dderby.stream.error.file=" + root.resolve("derby.log"),
            "-Dforager.log=" + root.resolve("hive.log"),
            "org.apache.hadoop.hive.metastore.HiveMetaStore"));
    Engines.awaitPort(port);
    return new Metastore(Map.of("hive.metastore.uris", "thrift://127.0.0.1:" + port));
  }

  /** What a server embeds after Hive's schematool, as in its Docker image. */
  static Metastore embeddedAsInstalled() throws IOException, SQLException {
    return new Metastore(
        Map.of(
            "datanucleus.schema.autoCreateAll",
            "false",
            "javax.jdo.option.ConnectionURL",
            installedDerby(newFolder("metastore").resolve("derby"))));
  }

  private static Path newFolder(String prefix) throws IOException {
    return Files.createTempDirectory(Path.of("").toAbsolutePath(), prefix);
  }

  private static String installedDerby(Path folder) throws IOException, SQLException {
    String script = Files.readString(SCHEMAS.resolve("hive-schema-4.0.0.derby.sql"));
    String url = "jdbc:derby:" + folder;
    try (Connection database = DriverManager.getConnection(url + ";create=true");
        Statement statement = database.createStatement()) {
      for (String sql :
          script.replaceAll("--.*", "").strip().replaceFirst(";$", "").split(";", -1)) {
        statement.execute(sql);
      }
    }
    assertThatThrownBy(() -> DriverManager.getConnection(url + ";shutdown=true"))
        .hasMessageContaining("shutdown");
    return url;
  }

  private static List<Path> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(Path::of)
        .toList();
  }

  Endpoint startServer(Map<String, String> extraSettings) throws Exception {
    Map<String, String> all = new HashMap<>(settings);
    all.putAll(extraSettings);
    return new HiveProcess(
        newFolder("server"),
        System.getProperty("java.home"),
        List.of(Engines.opens()),
        classPath(),
        all);
  }

  String address() {
    return settings.get("hive.metastore.uris");
  }

  private HiveConf conf() {
    HiveConf conf = new HiveConf();
    settings.forEach(conf::set);
    return conf;
  }

  HiveMetaStoreClient client() throws TException {
    return new HiveMetaStoreClient(conf());
  }

  Table entry(Hive hive, String table) throws TException {
    try (HiveMetaStoreClient client = client()) {
      return client.getTableObjectsByName(hive.database(), List.of(table)).get(0);
    }
  }

  /** The entry's handler, SerDe and formats. */
  List<String> classes(Hive hive, String table) throws TException {
    Table entry = entry(hive, table);
    return Arrays.asList(
        entry.getParameters().get("storage_handler"),
        entry.getSd().getSerdeInfo().getSerializationLib(),
        entry.getSd().getInputFormat(),
        entry.getSd().getOutputFormat());
  }

  IcebergCatalog iceberg() {
    return new IcebergCatalog(conf());
  }
}
