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

  private final Framing framing;
  private final Optional<String> root;
  private final Charset charset;
  private final int headerLines;
  private final int footerLines;
  private final int maxRecordBytes;

  FileOptions(TableProperties properties) {
    framing = Framing.valueOf(JsonProperties.FRAMING.get(properties).toUpperCase(Locale.ROOT));
    root = JsonProperties.ROOT.find(properties);
    if (root.isPresent() && root.get().isEmpty()) {
      throw JsonProperties.ROOT.invalidIn(properties, "the top-level key that holds the records");
    }
    charset = JsonProperties.ENCODING.get(properties);
    headerLines = JsonProperties.HEADER_LINES.get(properties).intValue();
    footerLines = JsonProperties.FOOTER_LINES.get(properties).intValue();
    maxRecordBytes = JsonProperties.MAX_RECORD_BYTES.get(properties).intValue();
  }

  public Framing framing() {
    return framing;
  }

  public Optional<String> root() {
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
