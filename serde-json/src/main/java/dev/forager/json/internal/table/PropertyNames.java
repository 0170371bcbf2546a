package dev.forager.json.internal.table;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The names of the properties and settings that JSON tables obey. */
public final class PropertyNames {
  public static final String MAPPING = "mapping.";
  public static final String CASE_INSENSITIVE = "case.insensitive";
  public static final String DOTS_IN_KEYS = "dots.in.keys";
  public static final String PATH = "forager.json.path.";

  public static final String TIMESTAMP_FORMATS = "timestamp.formats";
  public static final String BINARY_FORMAT = "json.binary.format";
  public static final String ON_MISMATCH = "forager.json.on.mismatch";
  public static final String EXPLICIT_NULL = "explicit.null";

  public static final String FRAMING = "forager.json.framing";
  public static final String ROOT = "forager.json.root";
  public static final String MAX_RECORD_BYTES = "forager.json.max.record.bytes";
  public static final String ENCODING = "serialization.encoding";
  public static final String HEADER_LINES = "skip.header.line.count";
  public static final String FOOTER_LINES = "skip.footer.line.count";

  public static final String SKIPPING = "odps.text.option.bad.row.skipping";
  public static final String IGNORE_MALFORMED = "ignore.malformed.json";
  public static final String MAX_BAD_ROWS = "forager.bad.rows.max";
  public static final String BAD_ROWS_COLUMN = "forager.bad.rows.column";

  public static final String SKIPPING_FLAG = "odps.sql.unstructured.text.bad.row.skipping";
  public static final String DEBUG_ROWS = SKIPPING_FLAG + ".debug.num";
  public static final String SHOW_TEXT = "forager.bad.rows.show.text";

  private static final List<String> OWN =
      Arrays.asList(
          FRAMING,
          ROOT,
          PATH + "<column>",
          ON_MISMATCH,
          MAX_RECORD_BYTES,
          MAX_BAD_ROWS,
          BAD_ROWS_COLUMN);

  private PropertyNames() {}

  /** Refuses misspelt names, and settings that Hive would leak from one table to a whole query. */
  static void check(TableProperties properties) {
    for (String name : properties.names()) {
      String setting = name + "='" + properties.text(name).orElse("") + "'";
      if (name.equals(SHOW_TEXT)) {
        throw new InvalidTableException(
            setting + " is no table property: it belongs in the server's configuration");
      }
      if (name.equals(SKIPPING_FLAG) || name.equals(DEBUG_ROWS)) {
        throw new InvalidTableException(
            setting + " is no table property: use SET, or give the table " + SKIPPING);
      }
      if (name.toLowerCase(Locale.ROOT).startsWith("forager.")
          && !name.startsWith(PATH)
          && !OWN.contains(name)) {
        throw new InvalidTableException(
            "Unknown property " + setting + ": expected one of " + String.join(", ", OWN));
      }
    }
  }
}
