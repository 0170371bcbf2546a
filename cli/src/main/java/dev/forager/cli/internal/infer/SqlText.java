package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

/** Writes strings and types so that every SQL client takes them for just that. */
public final class SqlText {
  /** Some clients cut at any semicolon, and Hive replaces variables before it parses. */
  private static final Pattern UNSAFE =
      Pattern.compile("[;\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]|\\$(?=\\{)");

  /**
   * Hadoop takes a colon for the end of a scheme, and the others for a pattern that may match
   * another folder.
   */
  private static final Pattern NO_LOCATION = Pattern.compile("[:*?\\[{\\\\]");

  private static final int LINE_WIDTH = 100;

  private SqlText() {}

  public static String string(String text) {
    return "'"
        + UNSAFE
            .matcher(text.replace("\\", "\\\\").replace("'", "\\'"))
            .replaceAll(
                found ->
                    found
                        .group()
                        .chars()
                        .mapToObj(unit -> String.format(Locale.ROOT, "\\\\u%04x", unit))
                        .collect(joining()))
        + "'";
  }

  static boolean canLocate(Path path) {
    return !NO_LOCATION.matcher(path.toUri().getPath()).find();
  }

  static String location(Path path) {
    if (!canLocate(path)) {
      throw new IllegalArgumentException(
          "Hadoop cannot read a location that has any of : * ? [ { \\, so rename it or use a symbolic link to it: "
              + Excerpts.printable(path.toString()));
    }
    return "LOCATION " + string(path.toString());
  }

  public static String tableName(String name) {
    return Stream.of(name.split("\\.", -1)).map(TokenizedSql::quoteName).collect(joining("."));
  }

  public static String columns(List<Field> columns) {
    return columns.stream()
        .map(
            column ->
                "  " + TokenizedSql.quoteName(column.name()) + " " + type(column.type(), "  "))
        .collect(joining(",\n", "(\n", ")"));
  }

  public static String properties(Map<String, String> properties) {
    return properties.entrySet().stream()
        .map(property -> "  " + string(property.getKey()) + "=" + string(property.getValue()))
        .collect(joining(",\n", "(\n", ")"));
  }

  /** A struct too long for one line gets a line for each field. */
  public static String type(ColumnType type, String indent) {
    return switch (type.kind()) {
      case ARRAY -> "ARRAY<" + type(type.part(0), indent) + ">";
      case MAP -> "MAP<" + type(type.part(0), indent) + ", " + type(type.part(1), indent) + ">";
      case STRUCT -> "STRUCT<" + fields(type.fields(), indent + "  ") + ">";
      default -> type.toString().toUpperCase(Locale.ROOT);
    };
  }

  private static String fields(List<Field> struct, String indent) {
    List<String> fields =
        struct.stream()
            .map(field -> TokenizedSql.quoteName(field.name()) + ":" + type(field.type(), indent))
            .toList();
    String line = String.join(", ", fields);
    return indent.length() + line.length() <= LINE_WIDTH
        ? line
        : "\n" + indent + String.join(",\n" + indent, fields);
  }
}
