package dev.forager.cli.internal.input;

import dev.forager.core.internal.files.FileSelection;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A glob for the paths below a folder, in the syntax of {@code forager.files.include}. */
public final class PathGlob {
  private final String text;
  private final FileSelection whole;

  /** For its first names, as far as each can be matched alone. */
  private final List<FileSelection> names;

  PathGlob(String text) {
    this.text = text.replaceAll("/+", "/").replaceFirst("/$", "/**");
    // With a slash, it is matched against whole paths. No path is a slash alone.
    whole = selecting("{" + this.text + ",/}");
    names =
        Stream.of(this.text.split("/"))
            .takeWhile(name -> !name.contains("**") && hasPairedBraces(name))
            .map(name -> selecting("{" + name + "}"))
            .toList();
  }

  private static FileSelection selecting(String glob) {
    return new FileSelection(TableProperties.NONE.with(JsonProperties.INCLUDED_FILES.name(), glob));
  }

  /** The glob that matches only this text. A property would lose a space at its end. */
  public static String escape(String text) {
    return text.replaceAll("[*?\\[{},\\\\]", "\\\\$0")
        .replaceAll("^[\\x00- ]|[\\x00- ]\\z", "[$0]");
  }

  public static boolean hasPairedBraces(String glob) {
    return glob.replace("{", "").length() == glob.replace("}", "").length();
  }

  String text() {
    return text;
  }

  boolean matches(String path) {
    return whole.takes(path);
  }

  /** Whether it matches the path or a folder that the path lies in. */
  boolean covers(String path) {
    return matches(path)
        || (path.contains("/") && covers(path.substring(0, path.lastIndexOf('/'))));
  }

  /** False if it can cover nothing in the folder, which then needs no listing. */
  boolean mayEnter(String folder) {
    String[] given = folder.split("/", -1);
    return IntStream.range(0, Math.min(given.length, names.size()))
        .allMatch(i -> names.get(i).takes(given[i]));
  }
}
