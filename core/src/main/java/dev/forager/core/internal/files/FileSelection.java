package dev.forager.core.internal.files;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.TableProperties;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The files that a JSON table's properties choose from those in its location. */
public final class FileSelection {
  private static final Pattern NEVER_A_PATH = Pattern.compile("(?s)\\.{0,2}/.*|.*/");

  private final List<Pattern> included;
  private final List<Pattern> excluded;

  /**
   * Parses the globs.
   *
   * @throws InvalidTableException if one is malformed
   */
  public FileSelection(TableProperties properties) {
    included = globs(JsonProperties.INCLUDED_FILES, properties);
    excluded = globs(JsonProperties.EXCLUDED_FILES, properties);
  }

  private static List<Pattern> globs(Property<String> property, TableProperties properties) {
    try {
      return Glob.split(property.find(properties).orElse("")).stream()
          .map(String::trim)
          .filter(glob -> !glob.isEmpty())
          .map(FileSelection::compile)
          .collect(toList());
    } catch (IllegalArgumentException e) {
      throw property.invalidIn(
          properties, "comma-separated globs such as *.json,2024/**, but " + e.getMessage());
    }
  }

  private static Pattern compile(String glob) {
    if (NEVER_A_PATH.matcher(glob).matches()) {
      throw new IllegalArgumentException(
          glob + " can match no file's path below the table's folder");
    }
    return Glob.compile(glob.contains("/") ? glob : "**/" + Glob.withinNames(glob));
  }

  public boolean takesAll() {
    return included.isEmpty() && excluded.isEmpty();
  }

  /** Takes a path below the table's or the partition's folder. */
  public boolean takes(String path) {
    return (included.isEmpty() || matches(included, path)) && !matches(excluded, path);
  }

  /** Takes whole paths. A file that is not in the location is judged by its name. */
  public boolean takes(String location, String file) {
    return takesAll()
        || takes(
            new TableLocation(location)
                .below(file)
                .orElse(file.substring(file.lastIndexOf('/') + 1)));
  }

  private static boolean matches(List<Pattern> globs, String path) {
    return globs.stream().anyMatch(glob -> glob.matcher(path).matches());
  }

  /** The property to name in a message about a selection that does not take all. */
  public Property<String> property() {
    return included.isEmpty() ? JsonProperties.EXCLUDED_FILES : JsonProperties.INCLUDED_FILES;
  }

  /** Why rows may not be inserted at the location, if that is so. */
  public Optional<String> refusalToWrite(String location) {
    if (new TableLocation(location).isGlob()) {
      return Optional.of(
          "Cannot write to "
              + location
              + ", since it is a glob. Write through a table on one folder");
    }
    return takesAll()
        ? Optional.empty()
        : Optional.of(
            "Cannot write to a table with "
                + property()
                + ", since it might not read the new files, and an overwrite would delete those that it leaves out. Write through a table without that property");
  }
}
