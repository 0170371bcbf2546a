package dev.forager.cli.internal;

import dev.forager.cli.internal.Warnings.Warning;
import dev.forager.json.internal.engine.CountedLoss;
import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.engine.SkippedRows;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hive.jdbc.HiveStatement;

/** Finds Forager's warnings in the log that a server in another process keeps of a statement. */
final class OperationLog {
  private static final int LINES_A_FETCH = 10_000;
  private static final Pattern WARNING = Pattern.compile("^(?:\\S+ +)?WARN .*?(Forager: .*)");
  private static final Pattern COUNTED =
      Pattern.compile("Forager: (Skipped|Cut the fraction or the end off) ([\\d,]+) .*");
  private static final Pattern COUNTER =
      Pattern.compile("^(?:\\S+ +)?INFO .*: +(BAD_ROWS_SKIPPED|VALUES_CUT): ([1-9]\\d*)$");

  private OperationLog() {}

  static List<Warning> warningsOf(HiveStatement statement) {
    List<String> log = new ArrayList<>();
    try {
      while (log.addAll(statement.getQueryLog(true, LINES_A_FETCH))) {
        // Each call returns the next lines.
      }
    } catch (SQLException e) {
      return List.of(
          new Warning(
              "Forager: The statement's log, which would tell of skipped rows, cannot be read: "
                  + FailureReports.describe(e),
              Optional.empty()));
    }
    return warningsIn(log);
  }

  static List<Warning> warningsIn(List<String> log) {
    List<Warning> warnings = new ArrayList<>();
    matches(WARNING, log).forEach(line -> warnings.add(warning(line.group(1))));
    // A cluster's tasks keep their warnings to themselves, and pass on only counters.
    if (warnings.stream().allMatch(warning -> warning.loss().isEmpty())) {
      matches(COUNTER, log)
          .map(line -> loss(line.group(1).startsWith("BAD"), line.group(2)))
          .map(
              loss ->
                  "Forager: " + loss.describe(loss.count()) + ". The tasks' logs name the files.")
          .forEach(text -> warnings.add(new Warning(text, Optional.empty())));
    }
    return warnings;
  }

  private static Stream<MatchResult> matches(Pattern pattern, List<String> log) {
    return log.stream().flatMap(line -> pattern.matcher(line).results());
  }

  private static Warning warning(String text) {
    Matcher counted = COUNTED.matcher(text);
    return new Warning(
        text,
        counted.matches()
            ? Optional.of(loss(counted.group(1).equals("Skipped"), counted.group(2)))
            : Optional.empty());
  }

  private static CountedLoss loss(boolean isOfRows, String number) {
    long count = Long.parseLong(number.replace(",", ""));
    return isOfRows ? new SkippedRows("", count, 0) : new CutValues("", count, "");
  }
}
