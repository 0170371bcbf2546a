package dev.forager.cli.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.AccessDeniedException;
import java.util.Objects;
import java.util.regex.Pattern;

/** Finds the cause in Hive's reports of failure, which may hold whole stack traces. */
final class FailureReports {
  private static final Pattern CAUSE = Pattern.compile("(?m)^Caused by: (.+)$");
  private static final Pattern CLASS_NAMES =
      Pattern.compile("\\b(?:[a-z]\\w*\\.)+\\w*(?:Exception|Error): ?");

  /** Hive says this of failures at run time too. */
  private static final String ANY_FAILURE = "Error while compiling statement: ";

  private FailureReports() {}

  static String describe(Throwable failure) {
    if (failure instanceof AccessDeniedException denied) {
      return "Permission denied: " + denied.getFile();
    }
    String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    String cause =
        CAUSE
            .matcher(message)
            .results()
            .map(found -> found.group(1))
            .reduce((outer, inner) -> inner)
            .orElse(
                message
                    .lines()
                    .takeWhile(line -> !line.startsWith("\tat "))
                    .collect(joining("\n")));
    String plain = CLASS_NAMES.matcher(cause.replace(ANY_FAILURE, "")).replaceAll("");
    return cause.contains("OutOfMemoryError") || plain.isBlank() ? cause : plain;
  }
}
