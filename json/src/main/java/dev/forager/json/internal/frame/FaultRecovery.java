package dev.forager.json.internal.frame;

import dev.forager.core.internal.bytes.ByteWords;

/** Finds where reading goes on after a syntax fault. */
final class FaultRecovery {
  private final ReadBuffer window;
  private final RecordSeparators gaps;

  private boolean sawRecord;
  private long recordIndent;
  private long recordColumn;

  FaultRecovery(ReadBuffer window, RecordSeparators gaps) {
    this.window = window;
    this.gaps = gaps;
  }

  /** Notes how deep the record that starts now is indented. */
  void noteRecord() {
    sawRecord = true;
    recordIndent = gaps.indent();
    recordColumn = gaps.column();
  }

  boolean recordsAreIndented() {
    return recordColumn > 0;
  }

  /**
   * The end of the fault's line, or sooner an opening brace that directly follows a closing one.
   */
  int inLines(int faultAt) {
    byte[] bytes = window.bytes;
    int at = faultAt;
    while (at < window.limit) {
      long word = ByteWords.at(bytes, at);
      long stops =
          ByteWords.mark(word, '\n') | ByteWords.mark(word, '\r') | ByteWords.mark(word, '}');
      at += ByteWords.firstMarked(stops);
      if (stops != 0 && (bytes[at] != '}' || bytes[++at] == '{')) {
        return at;
      }
    }
    return window.limit;
  }

  /**
   * The line end before the first later line that opens an object and is indented no deeper than
   * the records, or the opening brace itself where the line first closes another object.
   */
  int inDocuments(int recordStart) {
    byte[] bytes = window.bytes;
    int lineEnd = window.findLineEnd(recordStart);
    for (; lineEnd < window.limit; lineEnd = window.findLineEnd(lineEnd + 1)) {
      int first = window.skipIndent(lineEnd + 1);
      int second = window.skipIndent(first + 1);
      int indent = first - lineEnd - 1;
      boolean opensObject = bytes[first] == '{' || (bytes[first] == ',' && bytes[second] == '{');
      if (opensObject && indent <= (sawRecord ? recordColumn : gaps.column())) {
        return lineEnd;
      }
      if (bytes[first] == '['
          && indent == 0
          && (bytes[second] == '{' || (!sawRecord && window.isLineEnd(second)))) {
        return lineEnd;
      }
      if (bytes[first] == '}'
          && bytes[second] == ','
          && indent <= (sawRecord ? recordIndent : gaps.indent())) {
        int third = window.skipIndent(second + 1);
        if (bytes[third] == '{') {
          return third;
        }
      }
    }
    return lineEnd;
  }
}
