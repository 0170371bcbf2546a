package dev.forager.core.internal.property;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.stream.Stream;

/** The properties by which a JSON table is read. */
public final class JsonProperties {
  public static final PropertyGroup LAYOUT = new PropertyGroup();
  public static final PropertyGroup BAD_ROWS = new PropertyGroup();

  public static final Property<String> MAPPING =
      LAYOUT
          .text("mapping.<name>", "The key of the column, and of any struct field, of that name")
          .shapingFiles();
  public static final Property<Boolean> CASE_INSENSITIVE =
      LAYOUT.flag(
          "case.insensitive",
          true,
          "Whether keys match in any case. Hive's names are in lower case, so map others");
  public static final Property<Boolean> DOTS_IN_KEYS =
      LAYOUT.flag("dots.in.keys", false, "Whether a dot in a key matches `_`");
  public static final Property<String> PATH =
      LAYOUT
          .text("forager.json.path.<column>", "Where the column lies. See [paths](shapes.md#paths)")
          .shapingFiles();
  public static final Property<String> TIMESTAMP_FORMATS =
      LAYOUT
          .text(
              "timestamp.formats",
              "Comma-separated (`\\,` escapes): `days`, `seconds`, `millis`, `micros`, `nanos`, `iso8601`, `rfc1123`, or strict `java.time` patterns with English names. No time means midnight")
          .shapingFiles();
  public static final Property<String> TIME_FORMATS =
      LAYOUT
          .text(
              "forager.json.time.formats.<name>",
              "The only formats of the column, and of any struct field, of that name")
          .shapingFiles();
  public static final Property<String> BINARY_FORMAT =
      LAYOUT.choice("json.binary.format", "base64|rawstring", "");
  public static final Property<String> ON_MISMATCH =
      LAYOUT
          .choice("forager.json.on.mismatch", "bad-row|null", ", for a value that does not fit")
          .shapingFiles();
  public static final Property<String> ON_CUT =
      LAYOUT.choice(
          "forager.json.on.cut",
          "keep|bad-row",
          ", for a fraction in an integer column and for text beyond a column's length");
  public static final Property<String> WRAPPERS =
      LAYOUT
          .choice(
              "forager.json.wrappers",
              "none|mongodb|dynamodb",
              ": whose [type wrappers](shapes.md#type-wrappers) to take off")
          .shapingFiles();
  public static final Property<String> REST_COLUMN =
      LAYOUT
          .text(
              "forager.json.rest.column",
              "A `MAP<STRING,STRING>` column for the keys that no other column takes")
          .shapingFiles();
  public static final Property<String> SYNTAX =
      LAYOUT.choice(
          "forager.json.syntax", "strict|lenient", ". See [syntax](reading.md#lenient-syntax)");
  public static final Property<String> ROWS =
      LAYOUT
          .choice(
              "forager.json.rows", "objects|arrays", ", whose elements fill the columns in order")
          .shapingFiles();
  public static final Property<String> LINE_PREFIX =
      LAYOUT
          .text(
              "forager.json.line.prefix",
              "A regular expression for the text before each line's record. Its named groups fill columns")
          .shapingFiles();
  public static final Property<String> INCLUDED_FILES =
      LAYOUT
          .text(
              "forager.files.include",
              "Comma-separated [globs](files.md) of the only files to read")
          .shapingFiles();
  public static final Property<String> EXCLUDED_FILES =
      LAYOUT.text("forager.files.exclude", "The same for files to leave out").shapingFiles();
  public static final Property<Boolean> NAMES_OPENX =
      LAYOUT.flag(
          "forager.json.openx",
          false,
          "Marks the dialect's unstored copy of a table that names OpenX's SerDe");
  public static final Property<String> FRAMING =
      LAYOUT
          .choice(
              "forager.json.framing", "auto|lines|documents", ". See [records](reading.md#records)")
          .shapingFiles();
  public static final Property<String> ROOT =
      LAYOUT
          .text(
              "forager.json.root",
              "The top-level key, or the path, under which [the records lie](shapes.md#records-inside-a-document)")
          .shapingFiles();
  public static final Property<Long> MAX_RECORD_BYTES =
      LAYOUT
          .number(
              "forager.json.max.record.bytes",
              1,
              1 << 30,
              "The largest record, up to 1 GiB. It bounds a reader's buffer")
          .withDefault(64L << 20)
          .shapingFiles();
  public static final Property<Boolean> FILTERS_EARLY =
      LAYOUT.flag(
          "forager.json.filter.early",
          true,
          "Whether the reader [passes over rows](reading.md#filters) that a query's filter rules out. `SET` can turn it off too");
  public static final Property<Charset> ENCODING =
      LAYOUT
          .declare(
              "serialization.encoding",
              "The charset of files that have no byte order mark",
              JsonProperties::charset)
          .withDefault(UTF_8)
          .shapingFiles();
  public static final Property<Long> HEADER_LINES =
      LAYOUT
          .number(
              "skip.header.line.count",
              0,
              Integer.MAX_VALUE,
              "Lines to pass over at the start of each file")
          .withDefault(0L);
  public static final Property<Long> FOOTER_LINES =
      LAYOUT.number("skip.footer.line.count", 0, 1_000_000, "The same at its end").withDefault(0L);
  public static final Property<String> SKIPPING =
      BAD_ROWS.declare(
          "odps.text.option.bad.row.skipping",
          "`flexible` skips unless the session says `off`; `rigid` always does",
          (given, name) -> given.choice(name, "flexible", "rigid"));
  public static final Property<Boolean> IGNORE_MALFORMED =
      BAD_ROWS.flag("ignore.malformed.json", false, "`true` means `flexible`");
  public static final Property<Long> MAX_BAD_ROWS =
      BAD_ROWS.number(
          "forager.bad.rows.max", 0, Long.MAX_VALUE, "The most rows that one split may drop");
  public static final Property<String> BAD_ROWS_COLUMN =
      BAD_ROWS.text("forager.bad.rows.column", "The column that keeps bad rows");

  public static final PropertyGroup READING = PropertyGroup.unionOf(LAYOUT, BAD_ROWS);

  private JsonProperties() {}

  /** Whether the name is in MaxCompute's or Forager's own space, where no stock SerDe looks. */
  public static boolean isBeyondStockSerDes(String name) {
    return Stream.of("odps.", "mcfed.", "forager.").anyMatch(name::startsWith);
  }

  private static Optional<Charset> charset(TableProperties given, String name) {
    try {
      return given.text(name).map(String::trim).map(Charset::forName);
    } catch (IllegalArgumentException e) {
      throw given.invalid(name, "a Java charset such as UTF-8, GBK or ISO-8859-1");
    }
  }
}
