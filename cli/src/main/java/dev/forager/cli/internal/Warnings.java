package dev.forager.cli.internal;

import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.engine.SkippedRows;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/**
 * Forager's own warnings, such as counts of skipped rows. Tasks run in this JVM, so theirs are here
 * too.
 */
final class Warnings {
  /** The rows are there if the warning counts those that a split has skipped. */
  record Warning(String text, Optional<SkippedRows> skipped) {}

  private static final String MARK = "Forager: ";

  private static final int FILES_NAMED = 5;

  private final Queue<Warning> held = new ConcurrentLinkedQueue<>();
  private final PrintWriter err;

  private Warnings(PrintWriter err) {
    this.err = err;
  }

  /** Keeps warnings back, so that they follow a result instead of scrolling away above it. */
  static Warnings heldFor(PrintWriter err) {
    Warnings warnings = new Warnings(err);
    sendTo(warnings.held::add);
    return warnings;
  }

  static void sendTo(Consumer<Warning> sink) {
    AbstractAppender appender =
        new AbstractAppender("forager-warnings", null, null, true, Property.EMPTY_ARRAY) {
          @Override
          public void append(LogEvent event) {
            String message = event.getMessage().getFormattedMessage();
            if (message != null && message.startsWith(MARK)) {
              sink.accept(
                  new Warning(
                      message,
                      Stream.ofNullable(event.getMessage().getParameters())
                          .flatMap(Arrays::stream)
                          .filter(SkippedRows.class::isInstance)
                          .map(SkippedRows.class::cast)
                          .findFirst()));
            }
          }
        };
    appender.start();
    ((Logger) LogManager.getRootLogger()).addAppender(appender);
  }

  void release() {
    summarize(Stream.generate(held::poll).takeWhile(Objects::nonNull).toList())
        .forEach(err::println);
  }

  /** Each file has a count of its own, and a table may have thousands of files. */
  static List<String> summarize(List<Warning> warnings) {
    List<String> lines = new ArrayList<>();
    long files = 0;
    long rows = 0;
    for (Warning warning : warnings) {
      boolean isCount = warning.skipped().isPresent();
      if (isCount) {
        files++;
        rows += warning.skipped().get().rows();
      }
      if (!isCount || files <= FILES_NAMED) {
        lines.add(warning.text());
      }
    }
    if (files > 1) {
      lines.add(
          MARK
              + "Skipped "
              + Plurals.of(rows, "bad row")
              + " in all, in "
              + Plurals.of(files, "file")
              + " or splits.");
    }
    return lines;
  }
}
