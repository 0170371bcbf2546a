package dev.forager.json.internal.table;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;

/** How a table's files are laid out around their records. */
public final class FileOptions {
  /** Whether a record may span lines. */
  public enum Framing {
    AUTO,
    LINES,
    DOCUMENTS
  }

  /** What a record is. */
  public enum Rows {
    OBJECTS,
    ARRAYS,
    /** Objects, and as OpenX has it, any line that is an array of something else. */
    EITHER
  }

  private final Framing framing;
  private final Rows rows;
  private final boolean isLenient;
  private final Optional<RootPath> root;
  private final Optional<LinePrefix> linePrefix;
  private final Charset charset;
  private final int headerLines;
  private final int footerLines;
  private final int maxRecordBytes;

  FileOptions(TableProperties properties) {
    framing = Framing.valueOf(JsonProperties.FRAMING.get(properties).toUpperCase(Locale.ROOT));
    boolean namesOpenX = JsonProperties.NAMES_OPENX.get(properties);
    rows =
        JsonProperties.ROWS
            .find(properties)
            .map(name -> Rows.valueOf(name.toUpperCase(Locale.ROOT)))
            .orElse(namesOpenX ? Rows.EITHER : Rows.OBJECTS);
    isLenient = JsonProperties.SYNTAX.find(properties).map("lenient"::equals).orElse(namesOpenX);
    root = JsonProperties.ROOT.find(properties).map(text -> new RootPath(text, properties));
    linePrefix =
        JsonProperties.LINE_PREFIX.find(properties).map(text -> new LinePrefix(text, properties));
    if (linePrefix.isPresent() && framing == Framing.DOCUMENTS) {
      throw JsonProperties.FRAMING.invalidIn(
          properties, "lines, since the table has " + JsonProperties.LINE_PREFIX);
    }
    charset = JsonProperties.ENCODING.get(properties);
    headerLines = JsonProperties.HEADER_LINES.get(properties).intValue();
    footerLines = JsonProperties.FOOTER_LINES.get(properties).intValue();
    maxRecordBytes = JsonProperties.MAX_RECORD_BYTES.get(properties).intValue();
  }

  public Framing framing() {
    return framing;
  }

  public Rows rows() {
    return rows;
  }

  public boolean isLenient() {
    return isLenient;
  }

  public Optional<LinePrefix> linePrefix() {
    return linePrefix;
  }

  public Optional<RootPath> root() {
    return root;
  }

  public Charset charset() {
    return charset;
  }

  public int headerLines() {
    return headerLines;
  }

  public int footerLines() {
    return footerLines;
  }

  public int maxRecordBytes() {
    return maxRecordBytes;
  }

  /** False where a line's meaning can depend on the lines before or after it. */
  public boolean allowsSplitting() {
    return framing != Framing.DOCUMENTS
        && !root.isPresent()
        && headerLines == 0
        && footerLines == 0;
  }
}
