package dev.forager.core.internal.files;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The LOCATION of a table or a partition: a folder, a file, or a glob as Hadoop reads it. */
public final class TableLocation {
  private static final Pattern URI = Pattern.compile("(?s)([\\w+.-]+:(?://[^/]*)?)?(.*)");
  private static final Pattern UP_TO_A_WILDCARD = Pattern.compile("(?s)(?:[^*?\\[{\\\\]|\\\\.)*+");

  private final String fileSystem;
  private final String path;
  private final Optional<Pattern> glob;

  public TableLocation(String location) {
    path = pathOf(location);
    fileSystem = URI.matcher(location).replaceFirst("$1");
    glob = path.startsWith("/") && fixedLength() < path.length() ? compile(path) : Optional.empty();
  }

  private static String pathOf(String location) {
    return URI.matcher(location).replaceFirst("$2").replaceAll("/+", "/").replaceFirst("/$", "");
  }

  /** Hadoop's {@code **} stays within a name. What it cannot parse can only be an ordinary name. */
  private static Optional<Pattern> compile(String path) {
    try {
      return Optional.of(Glob.compile(Glob.withinNames(path) + "{,/**}"));
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  private int fixedLength() {
    Matcher fixed = UP_TO_A_WILDCARD.matcher(path);
    return fixed.lookingAt() ? fixed.end() : 0;
  }

  public boolean isGlob() {
    return glob.isPresent();
  }

  /** Of a glob, the deepest folder that has no wildcard, with a slash at its end. */
  public String fixedFolder() {
    return fileSystem + path.substring(0, path.lastIndexOf('/', fixedLength()) + 1);
  }

  /**
   * A file's path below the folder that this location names or matches, or its name if it is itself
   * that. Empty for a file elsewhere. File systems are not compared.
   */
  public Optional<String> below(String file) {
    String whole = pathOf(file);
    if (!holds(whole)) {
      return Optional.empty();
    }
    int end = whole.lastIndexOf('/');
    for (int slash = end; slash >= 0 && holds(whole.substring(0, slash)); ) {
      end = slash;
      slash = whole.lastIndexOf('/', slash - 1);
    }
    return Optional.of(whole.substring(end + 1));
  }

  private boolean holds(String other) {
    return (other + "/").startsWith(path + "/")
        || glob.filter(pattern -> pattern.matcher(other).matches()).isPresent();
  }
}
