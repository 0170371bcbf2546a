package dev.forager.json.internal.table;

import dev.forager.common.internal.TableProperties;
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

  private static final int DEFAULT_MAX_RECORD_BYTES = 64 << 20;
  private static final int LARGEST_MAX_RECORD_BYTES = 1 << 30;

  private final Framing framing;
  private final Optional<String> root;
  private final Charset charset;
  private final int headerLines;
  private final int footerLines;
  private final int maxRecordBytes;

  FileOptions(TableProperties properties) {
    framing =
        Framing.valueOf(
            properties
                .choice(PropertyNames.FRAMING, "auto", "lines", "documents")
                .orElse("auto")
                .toUpperCase(Locale.ROOT));
    root = properties.text(PropertyNames.ROOT);
    if (root.isPresent() && root.get().isEmpty()) {
      throw properties.invalid(PropertyNames.ROOT, "the top-level key that holds the records");
    }
    charset = charset(properties);
    headerLines = (int) properties.number(PropertyNames.HEADER_LINES, 0, Integer.MAX_VALUE, 0);
    footerLines = (int) properties.number(PropertyNames.FOOTER_LINES, 0, 1_000_000, 0);
    maxRecordBytes =
        (int)
            properties.number(
                PropertyNames.MAX_RECORD_BYTES,
                1,
                LARGEST_MAX_RECORD_BYTES,
                DEFAULT_MAX_RECORD_BYTES);
  }

  private static Charset charset(TableProperties properties) {
    try {
      return Charset.forName(properties.text(PropertyNames.ENCODING).orElse("UTF-8").trim());
    } catch (IllegalArgumentException e) {
      throw properties.invalid(
          PropertyNames.ENCODING, "a Java charset such as UTF-8, GBK or ISO-8859-1");
    }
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
