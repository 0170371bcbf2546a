package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.server.EmbeddedHive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A PostgreSQL server from the installation in {@code postgres.home}. It ends with the tests. */
final class Postgres {
  private static final String USER = "hive";

  /** PostgreSQL refuses to run as root. */
  private static final List<String> WITHOUT_PRIVILEGES =
      System.getProperty("user.name").equals("root")
          ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
          : List.of();

  private static Postgres started;

  private final Path folder = Files.createTempDirectory("forager-postgres");
  private final String port = Integer.toString(EmbeddedHive.freePort());

  static Postgres get() throws IOException, InterruptedException {
    if (started == null) {
      started = new Postgres();
    }
    return started;
  }

  private Postgres() throws IOException, InterruptedException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    runToEnd(
        WITHOUT_PRIVILEGES,
        "initdb",
        "--username",
        USER,
        "--auth=trust",
        "--no-sync",
        "--no-locale",
        "--encoding=UTF8",
        "data");
    Process server =
        new ProcessBuilder(
                words(
                    WITHOUT_PRIVILEGES,
                    "postgres",
                    "-D",
                    "data",
                    "-h",
                    "127.0.0.1",
                    "-p",
                    port,
                    "-k",
                    "",
                    "-F"))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(Path.of("postgres.log").toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> end(server)));
    while (run(List.of(), "pg_isready", "-U", USER, "-d", address()).status() != 0) {
      assertThat(server.isAlive()).as(Files.readString(Path.of("postgres.log"))).isTrue();
      Thread.sleep(100);
    }
  }

  private void end(Process server) {
    server.destroy();
    server.onExit().join();
    FileUtils.deleteQuietly(folder.toFile());
  }

  /** Runs a metastore's script, and returns the settings by which a metastore uses the result. */
  Map<String, String> createMetastoreDatabase(Path script)
      throws IOException, InterruptedException {
    psql("--file=" + script);
    return Map.of(
        "datanucleus.schema.autoCreateAll",
        "false",
        "javax.jdo.option.ConnectionDriverName",
        "org.postgresql.Driver",
        "javax.jdo.option.ConnectionURL",
        "jdbc:" + address(),
        "javax.jdo.option.ConnectionUserName",
        USER);
  }

  void execute(String sql) throws IOException, InterruptedException {
    psql("--command=" + sql);
  }

  private void psql(String work) throws IOException, InterruptedException {
    runToEnd(List.of(), "psql", "-X", "-U", USER, "-v", "ON_ERROR_STOP=1", work, address());
  }

  private String address() {
    return "postgresql://127.0.0.1:" + port + "/postgres";
  }

  private void runToEnd(List<String> launcher, String program, String... arguments)
      throws IOException, InterruptedException {
    Command.Result result = run(launcher, program, arguments);
    assertThat(result.status()).as(result.err()).isZero();
  }

  private Command.Result run(List<String> launcher, String program, String... arguments)
      throws IOException, InterruptedException {
    return new Command(folder, Map.of(), words(launcher, program, arguments)).await();
  }

  private static List<String> words(List<String> launcher, String program, String... arguments) {
    String home = System.getProperty("postgres.home");
    assertThat(home).as("-Dpostgres.home, the folder that has PostgreSQL's bin").isNotNull();
    return Stream.of(launcher, List.of(home + "/bin/" + program), List.of(arguments))
        .flatMap(List::stream)
        .toList();
  }
}
