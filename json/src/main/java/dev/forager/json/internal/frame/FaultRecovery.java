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
   * The end of the fault's line, or sooner a record separator or an opening brace that directly
   * follows a closing one. If the line ends inside the record, the lines below it that are indented
   * deeper go with it.
   */
  int inLines(int recordStart, int faultAt) {
    int end = window.isLineEnd(faultAt) ? faultAt : findStop(faultAt);
    boolean spreads =
        window.isLineEnd(end)
            && !window.isBoundary(end)
            && (end == faultAt || leavesBracketOpen(recordStart, end));
    return spreads ? endOfDeeperLines(end) : end;
  }

  private int findStop(int from) {
    byte[] bytes = window.bytes;
    int at = from;
    while (at < window.limit) {
      long word = ByteWords.at(bytes, at);
      long stops =
          ByteWords.mark(word, '\n')
              | ByteWords.mark(word, '\r')
              | ByteWords.mark(word, '}')
              | ByteWords.mark(word, RecordSeparators.RECORD_SEPARATOR);
      at += ByteWords.firstMarked(stops);
      if (stops != 0 && (bytes[at] != '}' || bytes[++at] == '{')) {
        return at;
      }
    }
    return window.limit;
  }

  private int endOfDeeperLines(int firstLineEnd) {
    int end = firstLineEnd;
    for (int lineEnd = end; lineEnd < window.limit; ) {
      int first = window.skipIndent(lineEnd + 1);
      boolean isBlank = first == window.limit || window.isLineEnd(first);
      if (!isBlank && first - lineEnd - 1 <= gaps.indent()) {
        return end;
      }
      lineEnd = window.findLineEnd(first);
      end = isBlank ? end : lineEnd;
    }
    return window.isUnsettled(window.limit) ? window.limit : end;
  }

  private boolean leavesBracketOpen(int from, int to) {
    byte[] bytes = window.bytes;
    int depth = 0;
    boolean inString = false;
    for (int at = from; at < to; at += inString && bytes[at] == '\\' ? 2 : 1) {
      inString ^= bytes[at] == '"';
      if (!inString && (bytes[at] == '{' || bytes[at] == '[')) {
        depth++;
      } else if (!inString && depth > 0 && isClosingBracket(at)) {
        depth--;
      }
    }
    return depth > 0;
  }

  private boolean isClosingBracket(int at) {
    return window.bytes[at] == '}' || window.bytes[at] == ']';
  }

  /**
   * Inside a document that spans lines: just after the bracket that closes the record at its own
   * indentation, or else before the next line that starts another or is indented less.
   */
  int inContainer(int recordStart, boolean amongMembers, boolean rowsAreArrays) {
    byte[] bytes = window.bytes;
    int firstLineEnd = window.findLineEnd(recordStart);
    int lineEnd = firstLineEnd;
    for (; lineEnd < window.limit; lineEnd = window.findLineEnd(lineEnd + 1)) {
      int first = window.skipIndent(lineEnd + 1);
      int indent = first - lineEnd - 1;
      if (first == window.limit || window.isLineEnd(first) || indent > recordColumn) {
        continue;
      }
      if (indent >= recordIndent && isClosingBracket(first)) {
        return leavesBracketOpen(recordStart, firstLineEnd) ? first + 1 : lineEnd;
      }
      byte opener = bytes[bytes[first] == ',' ? window.skipIndent(first + 1) : first];
      if (indent < recordIndent
          || amongMembers
          || opener == '{'
          || (rowsAreArrays && opener == '[')) {
        return lineEnd;
      }
    }
    return lineEnd;
  }

  /**
   * The line end before the first later line that opens a record and is indented no deeper than the
   * records, or the opening brace itself where the line first closes another object.
   */
  int inDocuments(int recordStart, boolean rowsAreArrays) {
    byte[] bytes = window.bytes;
    int lineEnd = window.findLineEnd(recordStart);
    for (; lineEnd < window.limit; lineEnd = window.findLineEnd(lineEnd + 1)) {
      int first = window.skipIndent(lineEnd + 1);
      int second = window.skipIndent(first + 1);
      int indent = first - lineEnd - 1;
      if (bytes[first] == RecordSeparators.RECORD_SEPARATOR) {
        return lineEnd;
      }
      boolean opensRecord =
          bytes[bytes[first] == ',' ? second : first] == (rowsAreArrays ? '[' : '{');
      if (opensRecord && indent <= (sawRecord ? recordColumn : gaps.column())) {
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
