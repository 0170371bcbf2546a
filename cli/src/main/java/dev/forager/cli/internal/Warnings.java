package dev.forager.cli.internal;

import dev.forager.cli.internal.files.Counts;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  private static final String MARK = "Forager: ";

  private static final Pattern COUNT = Pattern.compile(MARK + "Skipped (\\d+) bad row");
  private static final int FILES_NAMED = 5;

  private final Queue<String> held = new ConcurrentLinkedQueue<>();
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

  static void sendTo(Consumer<String> sink) {
    AbstractAppender appender =
        new AbstractAppender("forager-warnings", null, null, true, Property.EMPTY_ARRAY) {
          @Override
          public void append(LogEvent event) {
            String message = event.getMessage().getFormattedMessage();
            if (message != null && message.startsWith(MARK)) {
              sink.accept(message);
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
  static List<String> summarize(List<String> warnings) {
    List<String> lines = new ArrayList<>();
    long files = 0;
    long rows = 0;
    for (String warning : warnings) {
      Matcher count = COUNT.matcher(warning);
      boolean isCount = count.lookingAt();
      if (isCount) {
        files++;
        rows += Long.parseLong(count.group(1));
      }
      if (!isCount || files <= FILES_NAMED) {
        lines.add(warning);
      }
    }
    if (files > 1) {
      lines.add(
          MARK
              + "Skipped "
              + Counts.of(rows, "bad row")
              + " in all, in "
              + Counts.of(files, "file")
              + " or splits.");
    }
    return lines;
  }
}
