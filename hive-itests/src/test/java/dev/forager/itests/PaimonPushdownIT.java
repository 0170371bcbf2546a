package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.Paimon.decimal;
import static dev.forager.itests.Paimon.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.paimon.data.GenericRow;
import org.junit.Rule;
import org.junit.Test;

public class PaimonPushdownIT {
  private static final String COLUMNS =
      "k INT, p INT, wide SMALLINT, text INT, c CHAR(3), v VARCHAR(3), s STRING, d DOUBLE, m DECIMAL(4,1), day DATE, ts TIMESTAMP(6), b BOOLEAN";
  private static final String DECLARED =
      "(k INT, p INT, wide BIGINT, text STRING, c CHAR(3), v VARCHAR(3), s STRING, d DOUBLE, m DECIMAL(6,2), `day` DATE, ts TIMESTAMP, b BOOLEAN, missing INT)";
  private static final Map<String, List<String>> LITERALS =
      Map.ofEntries(
          Map.entry("k", List.of("0", "5", "11", "2.5", "'7'", "3000000000")),
          Map.entry("p", List.of("0", "1", "2")),
          Map.entry("wide", List.of("-1", "0", "1", "65536", "65537")),
          Map.entry("text", List.of("'9'", "'10'", "'100'", "10")),
          Map.entry("c", List.of("'a'", "'a  '", "'b'", "''")),
          Map.entry("v", List.of("'a'", "'a '", "'b'", "'abcd'")),
          Map.entry("s", List.of("'a'", "''", "'é'", "'\uffee'", "'😀'")),
          Map.entry("d", List.of("0.0D", "1.5D", "-1")),
          Map.entry("m", List.of("1", "1.5", "1.55", "-0.1", "1000")),
          Map.entry("`day`", List.of("DATE '1500-01-01'", "'1969-12-31'", "DATE '2024-01-01'")),
          Map.entry(
              "ts",
              List.of(
                  "TIMESTAMP '1960-01-01 00:00:00.000001'",
                  "'2024-03-10 03:00:00'",
                  "TIMESTAMP '2024-03-10 03:00:00.0000005'")),
          Map.entry("b", List.of("true", "false")),
          Map.entry("missing", List.of("1")));

  @Rule public final Hive hive = new Hive();

  private final Random random = new Random(5);

  private Object pick(Object... values) {
    int index = random.nextInt(values.length + 1);
    return index == values.length ? null : values[index];
  }

  private GenericRow randomRow() {
    int key = random.nextInt(12);
    return row(
        key,
        key % 3,
        pick((short) -1, (short) 0, (short) 1),
        pick(9, 10, 100),
        pick("a", "a  ", "b", ""),
        pick("a", "a ", "b"),
        pick("a", "", "é", "\uffee", "😀"),
        pick(Double.NaN, -0.0, 0.0, 1.5),
        pick(decimal("1.0", 4), decimal("1.5", 4), decimal("-0.1", 4)),
        pick(LocalDate.of(1500, 1, 1), LocalDate.of(1969, 12, 31), LocalDate.of(2024, 1, 1)),
        pick(
            LocalDateTime.parse("1960-01-01T00:00:00.000001"),
            LocalDateTime.parse("2024-03-10T03:00:00")),
        pick(true, false));
  }

  @Test
  public void randomFiltersKeepTheSameRows() throws Exception {
    List<List<String>> kinds =
        List.of(
            List.of("file.format", "parquet"),
            List.of("file.format", "orc"),
            List.of("file.format", "avro", "primary-key", "p,k", "bucket", "2"),
            List.of("primary-key", "p,k", "bucket", "1", "deletion-vectors.enabled", "true"),
            List.of("primary-key", "p,k", "bucket", "1", "merge-engine", "partial-update"));
    for (int kind = 0; kind < kinds.size(); kind++) {
      String table = "t" + kind;
      Paimon paimon =
          new Paimon(
              hive.folder(table),
              COLUMNS,
              Stream.concat(Stream.of("partition", "p"), kinds.get(kind).stream())
                  .toArray(String[]::new));
      for (int commit = 0; commit < 6; commit++) {
        paimon.write(randomRow(), randomRow(), randomRow(), randomRow());
      }
      hive.create(table, DECLARED + STORED_BY);
      new RandomFilters(kind, LITERALS)
          .expectSameRows(hive, table, Integer.getInteger("forager.filters", 10));
    }
  }

  /** Files that a query must not open are deleted. */
  @Test
  public void aSelectiveFilterOpensFewerFiles() throws Exception {
    Paimon paimon =
        new Paimon(
            hive.folder("t"),
            "k INT, s STRING, ts TIMESTAMP(3), m DECIMAL(4,1), v VARCHAR(3), p DATE",
            "partition",
            "p");
    paimon.write(
        row(
            1,
            "a",
            LocalDateTime.parse("2020-01-01T00:00"),
            decimal("1.0", 4),
            "a",
            LocalDate.of(2020, 1, 1)));
    List<Path> skipped =
        hive.files("t").stream().filter(file -> file.toString().endsWith(".parquet")).toList();
    paimon.write(
        row(
            2,
            "b",
            LocalDateTime.parse("2021-01-01T00:00"),
            decimal("2.0", 4),
            "b",
            LocalDate.of(2021, 1, 1)));
    hive.create(
        "t",
        "(k BIGINT, s STRING, ts TIMESTAMP, m DECIMAL(4,1), v VARCHAR(3)) PARTITIONED BY (p DATE)"
            + STORED_BY);
    Files.delete(skipped.get(0));

    hive.expectEverywhere("SELECT s FROM t WHERE k > 1", "b");
    for (String filter :
        List.of(
            "s IN ('b', 'c')",
            "p = '2021-01-01'",
            "ts >= '2020-06-01 00:00:00'",
            "m BETWEEN 1.5 AND 3",
            "NOT (k = 1 OR k = 5)",
            "v = 'b'")) {
      assertThat(hive.rows("SELECT k FROM t WHERE " + filter)).as(filter).containsExactly("2");
    }
    hive.set("hive.optimize.ppd.storage", "false");
    hive.expectFailure("SELECT s FROM t WHERE k > 1", skipped.get(0).getFileName().toString());
  }
}
