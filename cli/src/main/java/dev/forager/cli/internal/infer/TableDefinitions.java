package dev.forager.cli.internal.infer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes the statements that define a table over what lies at a path. */
public final class TableDefinitions {
  private static final Pattern TABLE_NAME = Pattern.compile("(\\w+\\.)?\\w+");

  private TableDefinitions() {}

  public static String of(Path location, Optional<String> name, Consumer<String> warnings)
      throws IOException {
    if (name.isPresent() && !TABLE_NAME.matcher(name.get()).matches()) {
      throw new IllegalArgumentException(
          "--table takes ASCII letters, digits and _, perhaps after a database's name and a dot: "
              + name.get());
    }
    Optional<CreateTable> lake = new LakeFolder(location, warnings).definition();
    CreateTable table = lake.isPresent() ? lake.get() : JsonFiles.definition(location, warnings);
    return table.toSql(name.orElseGet(() -> nameOf(location)));
  }

  private static String nameOf(Path location) {
    String name =
        String.valueOf(location.getFileName())
            .replaceFirst("(?s)(?<=.)\\..*", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^_|_$", "");
    return name.isEmpty() ? "t" : name;
  }
}
