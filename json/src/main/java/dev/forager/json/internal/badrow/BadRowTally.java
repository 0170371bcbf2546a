package dev.forager.json.internal.badrow;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.engine.SkippedRows;
import dev.forager.json.internal.frame.RejectedRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Sums bad rows by column and reason, with a few examples of each. A reader that logs here leaves
 * them all to it, whatever the table's policy.
 */
public final class BadRowTally implements ReadLog {
  private static final int EXAMPLES = 3;

  /** Takes a well-formed record in which a value does not fit. */
  public interface Misfits {
    void accept(byte[] text, int from, int to) throws IOException;
  }

  private static final class Group {
    final List<String> examples = new ArrayList<>();
    long rows;
  }

  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final Consumer<String> warnings;
  private final Misfits misfits;
  private long rows;
  private long bytes;

  public BadRowTally(Consumer<String> warnings) {
    this(warnings, (text, from, to) -> {});
  }

  public BadRowTally(Consumer<String> warnings, Misfits misfits) {
    this.warnings = warnings;
    this.misfits = misfits;
  }

  void add(String file, RejectedRecord rejection, byte[] text, BadRowHandler.Locator locator)
      throws IOException {
    BadRecord record = new BadRecord(rejection, text, true);
    Group group = groups.computeIfAbsent(record.kind(), kind -> new Group());
    if (group.rows++ < EXAMPLES) {
      group.examples.add(
          Excerpts.printable(file)
              + " at offset "
              + locator.offsetOf(rejection)
              + ": "
              + record.sample());
    }
    rows++;
    bytes += rejection.to - rejection.from;
    if (rejection.cause == RejectedRecord.Cause.MISMATCH) {
      misfits.accept(text, rejection.from, rejection.to);
    }
  }

  @Override
  public void skipped(SkippedRows skipped) {
    rows += skipped.count();
    bytes += skipped.bytes();
  }

  @Override
  public void warn(String message) {
    warnings.accept(message);
  }

  public long rows() {
    return rows;
  }

  public long bytes() {
    return bytes;
  }

  /** The commonest reason comes first. */
  public List<String> report() {
    return groups.entrySet().stream()
        .sorted(Comparator.comparingLong(group -> -group.getValue().rows))
        .flatMap(
            group ->
                Stream.concat(
                    Stream.of(Plurals.of(group.getValue().rows, "bad row") + ": " + group.getKey()),
                    group.getValue().examples.stream().map(example -> "  " + example)))
        .collect(toList());
  }
}
