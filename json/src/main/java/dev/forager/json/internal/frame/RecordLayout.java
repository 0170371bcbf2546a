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
  static RecordLayout of(ReadBuffer window, WindowSyntax syntax, FileOptions options)
      throws IOException {
    if (options.framing() == FileOptions.Framing.DOCUMENTS) {
      return DOCUMENTS;
    }
    boolean rowsAreArrays = options.rows() == FileOptions.Rows.ARRAYS;
    while (true) {
      byte first = window.bytes[window.position];
      boolean opens = first == '{' || first == '[';
      int second = skipBlanks(syntax, window.position + 1);
      boolean arrayOfObjects = first == '[' && window.bytes[second] == '{';
      int rest = arrayOfObjects ? skipBlanks(syntax, second + 1) : second;
      if (!opens || !window.isUnsettled(rest)) {
        boolean justOpens = opens && window.isLineEnd(rest);
        if (justOpens && options.framing() == FileOptions.Framing.AUTO) {
          return DOCUMENTS;
        }
        boolean opensRecords = !rowsAreArrays && (arrayOfObjects || (first == '[' && justOpens));
        return opensRecords || options.root().isPresent() ? LINES_IN_ARRAY : LINES;
      }
      window.refill();
    }
  }

  /** A comment that stays open reaches to its line's end. */
  private static int skipBlanks(WindowSyntax syntax, int from) {
    int end = syntax.skipBlanks(from, false);
    return end < 0 ? ~end : end;
  }
}
