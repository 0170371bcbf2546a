package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;

/** Random joins of a table with itself give ORC's rows, whichever way Hive plans them. */
public class JoinStrategiesCheck {
  private static final String NO_MAP_JOIN = "hive.auto.convert.join=false";
  private static final String NO_SHARING = "hive.optimize.shared.work=false";
  private static final String TRUSTED_BUCKETS =
      "hive.disable.unsafe.external.table.operations=false";
  private static final List<List<String>> SWITCHES =
      List.of(
          List.of(),
          List.of(NO_MAP_JOIN),
          List.of(NO_SHARING, "hive.cbo.enable=false"),
          List.of(NO_MAP_JOIN, "hive.optimize.skewjoin=true", "hive.skewjoin.key=1"),
          List.of(NO_MAP_JOIN, "hive.optimize.correlation=true", "hive.optimize.ppd=false"),
          List.of(
              NO_SHARING,
              TRUSTED_BUCKETS,
              "hive.auto.convert.sortmerge.join=true",
              "hive.optimize.bucketmapjoin.sortedmerge=true",
              "hive.auto.convert.join.noconditionaltask.size=1"),
          List.of(
              TRUSTED_BUCKETS,
              "hive.optimize.bucketmapjoin=true",
              "hive.vectorized.execution.enabled=false"),
          List.of(
              NO_MAP_JOIN,
              "hive.tez.bigtable.minsize.semijoin.reduction=0",
              "hive.tez.dynamic.semijoin.reduction.threshold=-999999999"));

  @Rule public final Hive hive = new Hive();

  private final Random random = new Random(Long.getLong("forager.histories.seed", 1));

  @Test
  public void everyFormatAgreesWithOrc() throws Exception {
    new SameRows(hive);
    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      for (List<String> switches : SWITCHES) {
        String query = randomJoin();
        List<String> expected = hive.rows(query.formatted(SameRows.ORACLE));
        assertThat(expected).as(query).isNotEmpty();
        try (Hive session = hive.asUser(System.getProperty("user.name"))) {
          session.use(engine);
          session.run(switches.stream().map(setting -> "SET " + setting).toArray(String[]::new));
          for (String table : SameRows.TABLES) {
            String sql = query.formatted("`" + table + "`");
            assertThat(session.rows(sql))
                .as("%s on %s with %s", sql, engine, switches)
                .containsExactlyInAnyOrderElementsOf(expected);
          }
        }
      }
    }
  }

  /** The sides read other columns and have other filters. */
  private String randomJoin() {
    return "SELECT "
        + oneOf("l.v, r.ts", "l.ts, r.v", "l.id, r.v", "r.id, r.ts, l.v")
        + " FROM (SELECT * FROM %1$s WHERE "
        + oneOf("ts > 0", "v != 'v3'", "id < 'k7'")
        + ") l "
        + oneOf("JOIN", "JOIN", "LEFT JOIN", "FULL JOIN")
        + " (SELECT * FROM %1$s WHERE "
        + oneOf("ts < 4", "v > 'v1'", "true")
        + ") r ON l.id = r.id";
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
