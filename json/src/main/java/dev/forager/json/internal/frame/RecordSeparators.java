package dev.forager.json.internal.frame;

/** Passes over what means nothing between records, and keeps track of lines on the way. */
final class RecordSeparators {
  private static final int LONGEST_LOOK_BACK = 256;

  private final ReadBuffer window;
  private boolean tracksIndents;
  private long lastLineEnd = -1;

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

  /** Consumes spaces, commas, zero bytes and byte order marks, and stops at all else. */
  void skipWithinLine() {
    byte[] bytes = window.bytes;
    while (window.position < window.limit) {
      int at = window.position;
      if (bytes[at] == ' ' || bytes[at] == '\t') {
        consumeOne(inIndent);
      } else if (bytes[at] == ',') {
        consumeOne(false);
      } else if (bytes[at] == 0) {
        window.position++;
      } else if (bytes[at] == (byte) 0xEF
          && bytes[at + 1] == (byte) 0xBB
          && bytes[at + 2] == (byte) 0xBF) {
        window.position += 3;
      } else {
        return;
      }
    }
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
