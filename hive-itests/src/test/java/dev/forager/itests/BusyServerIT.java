package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.Rule;
import org.junit.Test;

/** Statements that overlap, or end early. */
public class BusyServerIT {
  @Rule public final Hive hive = new Hive();

  private Connection otherClient(Map<String, String> settings) throws Exception {
    Connection connection = Server.PLAIN.connect(System.getProperty("user.name"), settings);
    connection.setSchema(hive.database());
    return connection;
  }

  @Test
  public void anOpenCursorKeepsItsFileNames() throws Exception {
    for (String file : Arrays.asList("a", "b", "c")) {
      hive.write(
          "t/" + file,
          IntStream.range(0, 5).mapToObj(n -> "{'f':'" + file + "'}").toArray(String[]::new));
    }
    hive.write("other/z", "{}");
    hive.createTable("t", "f string");
    hive.createTable("other", "f string");

    try (Connection connection = otherClient(Map.of("hive.fetch.task.caching", "false"));
        Statement statement = connection.createStatement()) {
      statement.setFetchSize(2);
      ResultSet cursor = statement.executeQuery("SELECT f, INPUT__FILE__NAME FROM t");
      int rows = 0;
      for (; cursor.next(); rows++) {
        assertThat(cursor.getString(2)).endsWith("/t/" + cursor.getString(1));
        assertThat(hive.rows("SELECT INPUT__FILE__NAME FROM other"))
            .singleElement()
            .asString()
            .endsWith("/other/z");
      }
      assertThat(rows).isEqualTo(15);
    }
  }

  @Test
  public void aCancelledTaskStopsWithinTwoSeconds() throws Exception {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream zipped = new GZIPOutputStream(member)) {
      zipped.write("{\"s\":\"some text\"}\n".repeat(1_000_000).getBytes(UTF_8));
    }
    try (OutputStream file = Files.newOutputStream(hive.write("source/a.gz", new byte[0]))) {
      for (int copy = 0; copy < 5; copy++) {
        member.writeTo(file);
      }
    }
    hive.createTable("source", "s string");
    hive.createTable("t", "s string");

    try (Connection connection = otherClient(Map.of());
        Statement statement = connection.createStatement()) {
      FutureTask<Boolean> insert =
          new FutureTask<>(
              () -> statement.execute("INSERT INTO t SELECT sha2(sha2(s, 512), 512) FROM source"));
      new Thread(insert).start();
      while (!insert.isDone() && !isATaskReading()) {
        Thread.sleep(20);
      }
      Instant cancelled = Instant.now();
      statement.cancel();
      while (isATaskRunning()) {
        Thread.sleep(20);
      }

      assertThat(Duration.between(cancelled, Instant.now())).isLessThan(Duration.ofSeconds(2));
      assertThatThrownBy(insert::get).hasMessageContaining("cancel");
      try (Statement next = connection.createStatement()) {
        next.execute("INSERT INTO t VALUES ('later')");
      }
    }
    assertThat(hive.rows("SELECT s FROM t")).containsExactly("later");
  }

  private static boolean isATaskReading() {
    return anyThreadIsIn("MapRecordSource", "pushRecord");
  }

  private static boolean isATaskRunning() {
    return anyThreadIsIn("MapRecordProcessor", "run");
  }

  private static boolean anyThreadIsIn(String type, String method) {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(
            frame -> frame.getClassName().endsWith(type) && frame.getMethodName().equals(method));
  }
}
