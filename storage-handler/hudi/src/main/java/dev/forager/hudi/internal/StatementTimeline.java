package dev.forager.hudi.internal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.scan.StatementState;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.timeline.HoodieInstant;
import org.apache.hudi.common.table.timeline.HoodieTimeline;
import org.apache.hudi.common.table.timeline.InstantGenerator;

/**
 * Gives all scans of a statement the same timeline. The last instant alone would not do, since
 * commits may complete in any order.
 */
final class StatementTimeline {
  private StatementTimeline() {}

  static void applyTo(HoodieTableMetaClient table, Configuration job) throws IOException {
    HoodieTimeline timeline = table.getActiveTimeline();
    String latest =
        timeline.getInstantsAsStream().map(StatementTimeline::format).collect(joining());
    String agreed = StatementState.agreeOn(job, table.getBasePath().toString(), latest);
    if (!agreed.equals(latest)) {
      timeline.setInstants(
          Arrays.stream(agreed.split("\n"))
              .filter(line -> !line.isEmpty())
              .map(line -> parse(line.split(" "), table.getInstantGenerator()))
              .collect(toList()));
    }
  }

  private static String format(HoodieInstant instant) {
    return String.format(
        "%s %s %s %s %s\n",
        instant.getState(),
        instant.getAction(),
        instant.requestedTime(),
        Objects.toString(instant.getCompletionTime(), ""),
        instant.isLegacy());
  }

  private static HoodieInstant parse(String[] fields, InstantGenerator instants) {
    return instants.createNewInstant(
        HoodieInstant.State.valueOf(fields[0]),
        fields[1],
        fields[2],
        fields[3].isEmpty() ? null : fields[3],
        Boolean.parseBoolean(fields[4]));
  }
}
