package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.json.internal.badrow.Excerpts;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Writes names, strings and types so that every SQL client takes them for just that. */
final class SqlText {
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

  static String name(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  static String string(String text) {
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

  static String location(Path path) {
    if (NO_LOCATION.matcher(path.toString()).find()) {
      throw new IllegalArgumentException(
          "Hadoop cannot read a location that has any of : * ? [ { \\, so rename it or use a symbolic link to it: "
              + Excerpts.printable(path.toString()));
    }
    return "LOCATION " + string("file:" + path);
  }

  /** A struct too long for one line gets a line for each field. */
  static String type(TypeInfo type, String indent) {
    if (type instanceof ListTypeInfo list) {
      return "ARRAY<" + type(list.getListElementTypeInfo(), indent) + ">";
    }
    if (type instanceof MapTypeInfo map) {
      return "MAP<"
          + type(map.getMapKeyTypeInfo(), indent)
          + ", "
          + type(map.getMapValueTypeInfo(), indent)
          + ">";
    }
    if (type instanceof StructTypeInfo struct) {
      String inner = indent + "  ";
      List<String> names = struct.getAllStructFieldNames();
      List<String> fields =
          IntStream.range(0, names.size())
              .mapToObj(
                  i ->
                      name(names.get(i))
                          + ":"
                          + type(struct.getAllStructFieldTypeInfos().get(i), inner))
              .toList();
      String line = String.join(", ", fields);
      return "STRUCT<"
          + (inner.length() + line.length() <= LINE_WIDTH
              ? line
              : "\n" + inner + String.join(",\n" + inner, fields))
          + ">";
    }
    return type.getTypeName().toUpperCase(Locale.ROOT);
  }
}
