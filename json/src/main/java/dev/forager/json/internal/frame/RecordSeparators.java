package dev.forager.json.internal.frame;

/** Passes over what means nothing between records, and keeps track of lines on the way. */
final class RecordSeparators {
  static final char RECORD_SEPARATOR = 0x1E;

  private static final int LONGEST_LOOK_BACK = 256;

  private final ReadBuffer window;
  private boolean tracksIndents;
  private long lastLineEnd = -1;

  private long lastBoundary = -1;
  private boolean atLineStart = true;
  private boolean inIndent = true;
  private boolean beforeContent = true;
  private long indent;
  private long column;

  RecordSeparators(ReadBuffer window) {
    this.window = window;
  }

  /** Whether to follow indentation through records that span lines. */
  void trackIndents(boolean tracks) {
    tracksIndents = tracks;
  }

  /** Consumes spaces, commas and {@linkplain #skipMarks marks}, and stops at all else. */
  void skipWithinLine() {
    byte[] bytes = window.bytes;
    while (window.position < window.limit) {
      int at = window.position;
      if (bytes[at] == '{') {
        return;
      } else if (bytes[at] == ' ' || bytes[at] == '\t') {
        consumeOne(inIndent);
      } else if (bytes[at] == ',') {
        consumeOne(false);
      } else if (!skipMarks()) {
        return;
      }
    }
  }

  /** Consumes zero bytes, record separators and byte order marks, and says if there were any. */
  boolean skipMarks() {
    byte[] bytes = window.bytes;
    int start = window.position;
    while (window.position < window.limit) {
      int at = window.position;
      if (bytes[at] == 0 || bytes[at] == RECORD_SEPARATOR) {
        window.position++;
      } else if (bytes[at] == (byte) 0xEF
          && bytes[at + 1] == (byte) 0xBB
          && bytes[at + 2] == (byte) 0xBF) {
        window.position += 3;
      } else {
        break;
      }
    }
    return window.position > start;
  }

  /** Notes the last line end if it is a boundary, which shows only before its line is begun. */
  void noteBoundary() {
    if (window.offset() == lastLineEnd + 1 && window.isBoundary(window.position - 1)) {
      lastBoundary = lastLineEnd;
    }
  }

  long lastBoundary() {
    return lastBoundary;
  }

  void consumeLineEnd() {
    lastLineEnd = window.offset();
    window.position++;
    atLineStart = true;
    inIndent = true;
    beforeContent = true;
    indent = 0;
    column = 0;
  }

  void consumeBracket() {
    consumeOne(false);
  }

  /** Consumes up to and including an opening bracket. */
  void consumeOpening(int at) {
    if (at == window.position) {
      consumeBracket();
    } else {
      consumeUpTo(at + 1);
    }
  }

  void consumePrefix(int end) {
    indent = window.skipIndent(window.position) - (long) window.position;
    consumeUpTo(end);
  }

  void consumeUpTo(int end) {
    if (tracksIndents) {
      noteIndentOfLastLine(end);
    }
    window.position = end;
    atLineStart = false;
    inIndent = false;
    beforeContent = false;
    column = indent;
  }

  boolean isAtLineStart() {
    return atLineStart;
  }

  /** The spaces and tabs that the current line starts with. */
  long indent() {
    return indent;
  }

  /** The indentation of what comes next, where a leading bracket or comma counts as a space. */
  long column() {
    return column;
  }

  /** The offset of the last line end consumed, or -1. */
  long lastLineEnd() {
    return lastLineEnd;
  }

  private void consumeOne(boolean indents) {
    window.position++;
    atLineStart = false;
    inIndent = indents;
    indent += indents ? 1 : 0;
    column += beforeContent ? 1 : 0;
  }

  private void noteIndentOfLastLine(int end) {
    for (int at = end - 1; at >= Math.max(window.position, end - LONGEST_LOOK_BACK); at--) {
      if (window.isLineEnd(at)) {
        indent = window.skipIndent(at + 1) - (at + 1L);
        return;
      }
    }
  }
}
