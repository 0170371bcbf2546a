package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** Hive's answers for a plain table are the truth. */
public class ShowPartitionsIT {
  private static final String KEYS = "(d STRING, n INT, day DATE, price DECIMAL(5,2))";

  @Rule public final Hive hive = new Hive();

  @Test
  public void lakeTablesListWhatAPlainTableDoes() throws Exception {
    hive.create("plain", "(v INT) PARTITIONED BY " + KEYS);
    hive.create("iceberg", "(v INT) PARTITIONED BY " + KEYS + Iceberg.STORED_BY);
    new Paimon(
        hive.folder("paimon"),
        "v INT, d STRING, n INT, day DATE, price DECIMAL(5,2)",
        "partition",
        "d,n,day,price");
    hive.create("paimon", Paimon.STORED_BY);
    for (String table : List.of("plain", "iceberg", "paimon")) {
      hive.run(
          "INSERT INTO "
              + table
              + " VALUES (1, 'a', 10, '2024-02-01', 10.25), (2, 'b', 9, '1999-12-31', 9.75),"
              + " (3, 'c/d', -1, '2024-01-15', 0.55), (4, 'e', 9, '2024-03-01', 100.15)");
    }

    for (String clauses :
        List.of(
            "WHERE d > 'b'",
            "WHERE n < 10 AND day >= '2024-01-01'",
            "WHERE d LIKE 'c%' OR price > 10",
            "ORDER BY n DESC, day",
            "ORDER BY day DESC LIMIT 3",
            "PARTITION (n=9) WHERE d != 'x' ORDER BY d DESC")) {
      List<String> truth = hive.rows("SHOW PARTITIONS plain " + clauses);
      assertThat(truth).as(clauses).hasSizeGreaterThan(1);
      assertThat(hive.rows("SHOW PARTITIONS iceberg " + clauses)).as(clauses).isEqualTo(truth);
      assertThat(hive.rows("SHOW PARTITIONS paimon " + clauses)).as(clauses).isEqualTo(truth);
    }
    // For a plain table Hive would sort these as text.
    assertThat(hive.rows("SHOW PARTITIONS iceberg ORDER BY price"))
        .map(name -> name.replaceAll(".*=", ""))
        .containsExactly("0.55", "9.75", "10.25", "100.15");
    hive.expectFailure("SHOW PARTITIONS iceberg WHERE v = 1", "Not a filter expr");
    assertThat(hive.rows("SELECT * FROM iceberg WHERE v = 2"))
        .containsExactly("2|b|9|1999-12-31|9.75");
  }

  @Test
  public void timesCompareAsTimesAndNullAsNull() throws Exception {
    hive.create("iceberg", "(v INT) PARTITIONED BY (ts TIMESTAMP)" + Iceberg.STORED_BY);
    new Paimon(hive.folder("paimon"), "v INT, ts TIMESTAMP(6)", "partition", "ts");
    hive.create("paimon", Paimon.STORED_BY);
    for (String table : List.of("iceberg", "paimon")) {
      hive.run(
          "INSERT INTO "
              + table
              + " VALUES (1, '2024-01-01 10:00:00'), (2, '2024-01-01 11:30:00.5'), (3, NULL)");

      String show = "SHOW PARTITIONS " + table;
      assertThat(hive.rows(show + " WHERE ts <= '2024-01-01 10:00:00'"))
          .singleElement()
          .asString()
          .contains("10%3A00");
      assertThat(hive.rows(show + " WHERE ts > '2024-01-01 11:30:00'"))
          .singleElement()
          .asString()
          .contains("11%3A30");
      assertThat(hive.rows(show + " WHERE ts IS NULL"))
          .singleElement()
          .asString()
          .contains("DEFAULT_PARTITION");
      assertThat(hive.rows(show + " ORDER BY ts")).last().asString().contains("DEFAULT_PARTITION");
    }
  }
}
