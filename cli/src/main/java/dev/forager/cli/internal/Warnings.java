package dev.forager.cli.internal;

import dev.forager.cli.internal.server.WarningRelay;
import dev.forager.core.internal.text.Plurals;
import dev.forager.json.internal.engine.CountedLoss;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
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
  /** The loss is there if the warning counts what one split has lost. */
  record Warning(String text, Optional<CountedLoss> loss) {}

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
    listen((warning, isFromTask) -> warnings.held.add(warning));
    return warnings;
  }

  /** Prints warnings as they come, and has those of tasks passed on to the statement's client. */
  static void shareWithClients(PrintWriter err) {
    listen(
        (warning, isFromTask) -> {
          if (isFromTask) {
            WarningRelay.pass(warning.text().substring(MARK.length()));
          } else {
            err.println(warning.text());
          }
        });
  }

  void hold(List<Warning> more) {
    held.addAll(more);
  }

  private static void listen(BiConsumer<Warning, Boolean> sink) {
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
                          .filter(CountedLoss.class::isInstance)
                          .map(CountedLoss.class::cast)
                          .findFirst()),
                  event.getLoggerName().startsWith("dev.forager"));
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
    Map<Class<? extends CountedLoss>, List<CountedLoss>> byKind = new LinkedHashMap<>();
    for (Warning warning : warnings) {
      List<CountedLoss> alike =
          warning
              .loss()
              .map(loss -> byKind.computeIfAbsent(loss.getClass(), kind -> new ArrayList<>()))
              .orElse(List.of());
      if (alike.size() < FILES_NAMED) {
        lines.add(warning.text());
      }
      warning.loss().ifPresent(alike::add);
    }
    for (List<CountedLoss> alike : byKind.values()) {
      if (alike.size() > 1) {
        lines.add(
            MARK
                + alike.get(0).describe(alike.stream().mapToLong(CountedLoss::count).sum())
                + " in all, in "
                + Plurals.of(alike.size(), "file")
                + " or splits.");
      }
    }
    return lines;
  }
}
