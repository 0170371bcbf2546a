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
          .text(
              "mapping.<name>",
              "The JSON key from which the column of that name is read. It also applies to every struct field of that name")
          .shapingFiles();
  public static final Property<Boolean> CASE_INSENSITIVE =
      LAYOUT.flag(
          "case.insensitive",
          true,
          "Whether keys match columns in any letter case. Hive's names are in lower case, so with `false` a key that has capitals needs a `mapping.<name>`");
  public static final Property<Boolean> DOTS_IN_KEYS =
      LAYOUT.flag("dots.in.keys", false, "Whether a dot in a key matches `_` in a column's name");
  public static final Property<String> PATH =
      LAYOUT
          .text(
              "forager.json.path.<column>",
              "The [path](shapes.md#paths) at which the column's value is found")
          .shapingFiles();
  public static final Property<String> TIMESTAMP_FORMATS =
      LAYOUT
          .text(
              "timestamp.formats",
              "A comma-separated list of [formats for dates and times](reading.md#times). Each is `days`, `seconds`, `millis`, `micros`, `nanos`, `iso8601`, `rfc1123`, or a `java.time` pattern, which is applied strictly and with English names. Write a comma inside a pattern as `\\,`. A pattern without a time of day gives midnight")
          .shapingFiles();
  public static final Property<String> TIME_FORMATS =
      LAYOUT
          .text(
              "forager.json.time.formats.<name>",
              "A list like `timestamp.formats` for the column, and every struct field, of that name. No other format is tried there")
          .shapingFiles();
  public static final Property<String> BINARY_FORMAT =
      LAYOUT.choice(
          "json.binary.format",
          "base64|rawstring",
          "How a BINARY value is stored: as `base64`, or as plain text with `rawstring`");
  public static final Property<String> ON_MISMATCH =
      LAYOUT
          .choice(
              "forager.json.on.mismatch",
              "bad-row|null",
              "Whether a value that does not fit its column makes a `bad-row` or is read as `null`")
          .shapingFiles();
  public static final Property<String> ON_CUT =
      LAYOUT.choice(
          "forager.json.on.cut",
          "keep|bad-row",
          "Whether to `keep` a [value that is cut](bad-rows.md#values-that-are-cut), such as a fraction in an integer column or text beyond a column's length, or to make it a `bad-row`");
  public static final Property<String> WRAPPERS =
      LAYOUT
          .choice(
              "forager.json.wrappers",
              "none|mongodb|dynamodb",
              "Which [type wrappers](shapes.md#type-wrappers) to remove: `none`, `mongodb` or `dynamodb`")
          .shapingFiles();
  public static final Property<String> REST_COLUMN =
      LAYOUT
          .text(
              "forager.json.rest.column",
              "The name of a `MAP<STRING,STRING>` column that collects [the keys that no other column reads](shapes.md#keys-that-no-column-takes)")
          .shapingFiles();
  public static final Property<String> SYNTAX =
      LAYOUT.choice(
          "forager.json.syntax",
          "strict|lenient",
          "`strict` accepts only JSON. `lenient` also accepts [single quotes, comments and more](reading.md#lenient-syntax)");
  public static final Property<String> ROWS =
      LAYOUT
          .choice(
              "forager.json.rows",
              "objects|arrays",
              "Whether the records are `objects`, or `arrays` whose elements fill the columns in order")
          .shapingFiles();
  public static final Property<String> LINE_PREFIX =
      LAYOUT
          .text(
              "forager.json.line.prefix",
              "A regular expression for [the text before the record](shapes.md#log-lines-with-a-prefix) on each line. Its named groups fill columns")
          .shapingFiles();
  public static final Property<String> INCLUDED_FILES =
      LAYOUT
          .text(
              "forager.files.include",
              "Comma-separated [globs](files.md#choosing-files). Only the files that match one of them are read")
          .shapingFiles();
  public static final Property<String> EXCLUDED_FILES =
      LAYOUT
          .text(
              "forager.files.exclude",
              "Comma-separated globs. The files that match one of them are not read")
          .shapingFiles();
  public static final Property<Boolean> NAMES_OPENX =
      LAYOUT.flag(
          "forager.json.openx",
          false,
          "Marks the dialect's temporary copy of the definition of a table that names OpenX's SerDe. It is never stored");
  public static final Property<String> FRAMING =
      LAYOUT
          .choice(
              "forager.json.framing",
              "auto|lines|documents",
              "Whether [a record](reading.md#records) stays on one line (`lines`) or may span lines (`documents`). `auto` decides for each file")
          .shapingFiles();
  public static final Property<String> ROOT =
      LAYOUT
          .text(
              "forager.json.root",
              "The top-level key, or the path, under which [the records are found](shapes.md#records-inside-a-document)")
          .shapingFiles();
  public static final Property<Long> MAX_RECORD_BYTES =
      LAYOUT
          .number(
              "forager.json.max.record.bytes",
              1,
              1 << 30,
              "The size of the largest record that is allowed, at most 1 GiB. It also limits the reader's buffer")
          .withDefault(64L << 20)
          .shapingFiles();
  public static final Property<Boolean> FILTERS_EARLY =
      LAYOUT.flag(
          "forager.json.filter.early",
          true,
          "Whether the reader [drops the records that the WHERE clause rules out](reading.md#filters) before it has fully parsed them. You can also turn it off with `SET`");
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
              "The number of lines to skip at the start of each file")
          .withDefault(0L);
  public static final Property<Long> FOOTER_LINES =
      LAYOUT
          .number(
              "skip.footer.line.count",
              0,
              1_000_000,
              "The number of lines to skip at the end of each file")
          .withDefault(0L);
  public static final Property<String> SKIPPING =
      BAD_ROWS.declare(
          "odps.text.option.bad.row.skipping",
          "`flexible` skips bad rows unless the session turns skipping `off`. `rigid` always skips them",
          (given, name) -> given.choice(name, "flexible", "rigid"));
  public static final Property<Boolean> IGNORE_MALFORMED =
      BAD_ROWS.flag(
          "ignore.malformed.json",
          false,
          "OpenX's property for skipping bad rows. `true` means the same as `flexible` above");
  public static final Property<Long> MAX_BAD_ROWS =
      BAD_ROWS.number(
          "forager.bad.rows.max",
          0,
          Long.MAX_VALUE,
          "The number of bad rows that one split may skip. Any more fail the query");
  public static final Property<String> BAD_ROWS_COLUMN =
      BAD_ROWS.text(
          "forager.bad.rows.column",
          "The name of the column that [keeps bad rows](bad-rows.md#keeping-bad-rows)");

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
