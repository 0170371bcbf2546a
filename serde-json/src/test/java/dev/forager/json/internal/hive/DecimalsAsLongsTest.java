package dev.forager.json.internal.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class DecimalsAsLongsTest {
  @Test
  public void aQueryOfTheTableAloneGetsThem() {
    assertThat(
            List.of(
                "SELECT sum(a) FROM t",
                "select a\nfrom `db`.`T` AS x\nwhere a > 1 ",
                "EXPLAIN VECTORIZATION SELECT a FROM t GROUP BY a"))
        .allMatch(sql -> DecimalsAsLongs.areSafeIn(sql, "db", "db.t"));
  }

  @Test
  public void nothingThatCouldHoldADivisionDoes() {
    assertThat(
            List.of(
                "SELECT a / b FROM t",
                "SELECT * FROM ratios",
                "SELECT * FROM views.t",
                "SELECT * FROM t, ratios",
                "SELECT * FROM t x JOIN ratios WHERE true",
                "SELECT * FROM t WHERE a IN (SELECT r FROM ratios)",
                "INSERT INTO checked SELECT * FROM t",
                ""))
        .noneMatch(sql -> DecimalsAsLongs.areSafeIn(sql, "db", "db.t"));
    assertThat(DecimalsAsLongs.areSafeIn("SELECT * FROM t", "views", "db.t")).isFalse();
  }
}
