package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.itests.HudiHistory.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TestName;

/**
 * Spark puts each kind of Hudi table through a random history, and says what its rows are. {@code
 * -Dforager.histories.seed} gives other histories.
 */
public class HudiHistoriesCheck extends WithSparkAndHudi {
  private static final long SEED = Long.getLong("forager.histories.seed", 1);
  private static final Set<Step> SCHEMA_ON_READ =
      EnumSet.of(Step.CHANGE_TYPE, Step.RENAME_COLUMN, Step.DROP_COLUMN);
  private static final Set<Step> PLAIN = EnumSet.complementOf(EnumSet.copyOf(SCHEMA_ON_READ));
  private static final String PARTITIONED = " PARTITIONED BY (part)";

  @Rule public final TestName test = new TestName();

  private static Set<Step> without(Set<Step> steps, Step... others) {
    Set<Step> rest = EnumSet.copyOf(steps);
    rest.removeAll(List.of(others));
    return rest;
  }

  private Random random() {
    return new Random(SEED * 1_000_003 + test.getMethodName().hashCode());
  }

  @Test
  public void mergeOnReadWithDefaults() throws Exception {
    compare(table("t", "mor", HudiHistory.columns("BIGINT") + PARTITIONED), PLAIN);
  }

  @Test
  public void mergeOnReadByEventTime() throws Exception {
    String type = random().nextBoolean() ? "TIMESTAMP" : "STRING";
    compare(
        table("t", "mor", HudiHistory.columns(type), payload("DefaultHoodieRecordPayload")),
        without(PLAIN, Step.OVERWRITE));
  }

  @Test
  public void mergeOnReadThatKeepsValuesUnderNulls() throws Exception {
    compare(
        table("t", "mor", HudiHistory.columns("BIGINT"), payload("PartialUpdateAvroPayload")),
        EnumSet.of(Step.INSERT, Step.UPSERT, Step.LATE_UPSERT, Step.DELETE, Step.COMPACT));
  }

  @Test
  public void mergeOnReadWithSchemaOnRead() throws Exception {
    compare(
        table("t", "mor", HudiHistory.columns("BIGINT")).withSchemaOnRead(),
        without(
            EnumSet.allOf(Step.class),
            Step.OVERWRITE,
            Step.MERGE,
            Step.PARTIAL_MERGE,
            Step.CLUSTER));
  }

  @Test
  public void copyOnWriteWithSchemaOnRead() throws Exception {
    compare(
        table("t", "cow", HudiHistory.columns("BIGINT") + PARTITIONED).withSchemaOnRead(),
        without(EnumSet.allOf(Step.class), Step.COMPACT, Step.LATE_UPSERT, Step.PARTIAL_MERGE));
  }

  private void compare(SparkHudiTable table, Set<Step> kinds) throws Exception {
    Random random = random();
    HudiHistory history = new HudiHistory(table, random, isAtLeast("1.1"));
    List<Step> steps = new ArrayList<>(kinds);
    if (!isAtLeast("1")) {
      // Until then a MERGE had to set every column of a merge-on-read table.
      steps.remove(Step.PARTIAL_MERGE);
    }
    Collections.shuffle(steps, random);
    for (Step step : steps) {
      // Compaction, clustering and overwriting would hide what the logs made of the rows.
      if (step.compareTo(Step.COMPACT) >= 0) {
        table.expectSameRows(table.declare());
      }
      history.take(step);
    }
    history.take(Step.UPSERT);
    history.take(Step.LATE_UPSERT);
    String all = table.declare();
    int rows = table.expectSameRows(all);
    assertThat(rows).isPositive();
    hive.expectEverywhere("SELECT count(*) FROM t", Integer.toString(rows));
    RandomFilters filters =
        new RandomFilters(
            random.nextLong(),
            Map.of(
                "id", List.of("3", "12", "29", "33"),
                "name", List.of("'é2'", "'é5'", "'é5+'", "'é8'"),
                "seen", List.of("TIMESTAMP '2025-06-12 01:02:03.000004'"),
                "part", List.of("'a'", "'.c'")));
    for (int i = 0; i < 3; i++) {
      table.expectSameRows(all + " WHERE " + filters.next());
    }
  }
}
