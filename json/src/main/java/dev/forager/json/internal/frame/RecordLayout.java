package dev.forager.json.internal.frame;

import dev.forager.json.internal.table.FileOptions;
import java.io.IOException;

/** How a file is framed, as its table's options and its first line decide. */
public enum RecordLayout {
  /** Each line stands alone, so the file can be split. */
  LINES,
  /** No record crosses a line end, but the array around the records may. */
  LINES_IN_ARRAY,
  DOCUMENTS;

  /** Looks at the first byte that is not blank and the rest of its line, consuming nothing. */
  static RecordLayout of(ReadBuffer window, FileOptions options) throws IOException {
    if (options.framing() == FileOptions.Framing.DOCUMENTS) {
      return DOCUMENTS;
    }
    while (true) {
      byte first = window.bytes[window.position];
      int second = window.skipIndent(window.position + 1);
      boolean arrayOfObjects = first == '[' && window.bytes[second] == '{';
      int rest = arrayOfObjects ? window.skipIndent(second + 1) : second;
      if ((first != '{' && first != '[') || !window.isUnsettled(rest)) {
        boolean justOpens = (first == '{' || first == '[') && window.isLineEnd(rest);
        if (justOpens && options.framing() == FileOptions.Framing.AUTO) {
          return DOCUMENTS;
        }
        return arrayOfObjects || (first == '[' && justOpens) || options.root().isPresent()
            ? LINES_IN_ARRAY
            : LINES;
      }
      window.refill();
    }
  }
}
