package dev.forager.itests;

import static dev.forager.itests.IcebergSamples.inEachFormat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.Rule;
import org.junit.Test;

/** What format version 3 adds, in Parquet, ORC and Avro files. */
public class IcebergVersion3IT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void olderFilesHaveTheDefaultsUnderFiltersAndDeletes() throws Exception {
    IcebergSamples.point(hive, "defaults", "");
    String defaults = "|7|1969-12-31|1969-12-31 23:59:59.999999999";

    assertThat(hive.rows("SELECT * FROM t WHERE n = 7 AND d < '1970-01-01' AND ns IS NOT NULL"))
        .containsExactlyInAnyOrder(
            inEachFormat(
                "0|null|null" + defaults,
                "1|{'x':1,'y':'inner'}|[{'x':1,'y':1.5},null]" + defaults,
                "4|null|null" + defaults));
    assertThat(hive.rows("SELECT * FROM t WHERE d IS NULL"))
        .containsExactly("later|9|{'x':9,'y':null}|null|1|null|null");
    assertThat(hive.rows("SELECT count(*), sum(n), count(s.y) FROM t")).containsExactly("10|64|3");
  }

  @Test
  public void timestampsKeepTheirNanosecondsAndUnknownIsNull() throws Exception {
    IcebergSamples.point(
        hive, "new_types", "(format STRING, ns TIMESTAMP, tz TIMESTAMP, nothing INT)");
    String query = "SELECT format, cast(ns AS STRING), cast(tz AS STRING), nothing FROM t";
    String early = "1969-03-10 02:30:00.123456001|".repeat(2) + "null";
    String late = "2024-03-10 02:30:00.123456789|".repeat(2) + "null";

    assertThat(hive.rows(query)).containsExactlyInAnyOrder(inEachFormat(early, late));
    assertThat(hive.rows(query + " WHERE ns > TIMESTAMP '2024-03-10 02:30:00.123456788'"))
        .containsExactlyInAnyOrder(inEachFormat(late));
    assertThat(hive.rows(query + " WHERE tz = TIMESTAMP '1969-03-10 02:30:00.123456001'"))
        .containsExactlyInAnyOrder(inEachFormat(early));
  }

  @Test
  public void typesThatHiveLacksAreRefusedByName() {
    assertThatThrownBy(() -> IcebergSamples.point(hive, "new_types", "(v STRING, g BINARY)"))
        .hasMessageContainingAll(
            "v is stored as variant", "g is stored as geometry", "bundled Iceberg 1.12.0");
    assertThatThrownBy(() -> IcebergSamples.point(hive, "new_types", ""))
        .hasMessageContainingAll("v is variant", "list the other columns");
  }
}
