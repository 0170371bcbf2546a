package dev.forager.json.internal.frame;

import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.filter.EarlyFilter;
import dev.forager.json.internal.filter.LineSieve;
import dev.forager.json.internal.frame.RejectedRecord.Cause;
import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.FileOptions.Rows;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;

/**
 * Finds the records in a window and has each decoded where it lies. It never reads by itself: a
 * step that runs out of bytes changes nothing, and is taken again after the window's next refill.
 */
public final class RecordFramer {
  /** Whether reading is inside an array. Text discarded after a fault may have closed it. */
  private enum Inside {
    NO,
    YES,
    PERHAPS
  }

  private final ReadBuffer window;
  private final FileOptions options;
  private final WindowSyntax syntax;
  private final RecordSeparators gaps;
  private final FaultRecovery recovery;
  private final RecordTaker taker;

  // Null for a table without them.
  private final PrefixMatcher prefix;
  private final RootWalker root;

  private final boolean objectIsRecord;
  private final boolean arrayIsRecord;
  private long splitEnd = Long.MAX_VALUE;
  private Inside array = Inside.NO;

  /** Null where the query has no such filter. */
  private LineSieve lineSieve;

  public RecordFramer(ReadBuffer window, JsonTable table, RecordDecoder decoder) {
    this.window = window;
    options = table.files();
    syntax = new WindowSyntax(window, decoder.scanner(), options);
    gaps = new RecordSeparators(window);
    recovery = new FaultRecovery(window, gaps);
    taker = new RecordTaker(window, decoder, syntax, gaps, recovery, new Brackets());
    prefix =
        options
            .linePrefix()
            .map(line -> new PrefixMatcher(line, window, gaps, taker, decoder))
            .orElse(null);
    root =
        options.root().isPresent()
            ? new RootWalker(table, window, syntax, gaps, recovery, taker, decoder)
            : null;
    arrayIsRecord = root == null && options.rows() == Rows.ARRAYS;
    objectIsRecord = root == null && !arrayIsRecord;
  }

  /** Consumes the blank start of a file, and takes on the layout that its first record shows. */
  public RecordLayout detectLayout() throws IOException {
    if (prefix != null) {
      return RecordLayout.LINES;
    }
    long spanningComment = skipBlankStart();
    boolean isAuto = options.framing() == FileOptions.Framing.AUTO;
    RecordLayout ofFirstLine = RecordLayout.of(window, syntax, options);
    taker.setLayout(ofFirstLine, isAuto && ofFirstLine == RecordLayout.LINES_IN_ARRAY);
    // Whether the file can be split has to be known before any record is taken.
    if (isAuto
        && ofFirstLine == RecordLayout.LINES
        && window.bytes[window.position] == (options.rows() == Rows.ARRAYS ? '[' : '{')) {
      while (!taker.settleLayout(window.position)) {
        window.refill();
      }
    }
    if (spanningComment >= 0 && !taker.recordsSpanLines()) {
      throw UnframableException.forOpenComment(spanningComment);
    }
    return taker.layout();
  }

  /** Returns the offset of the first comment there that spans lines, or -1. */
  private long skipBlankStart() throws IOException {
    long spanningComment = -1;
    while (true) {
      if (!window.isUnsettled(window.position)) {
        gaps.noteBoundary();
        gaps.skipWithinLine();
      }
      int at = window.position;
      int end = syntax.startsComment(at) ? syntax.skipComment(at, true) : at;
      if (syntax.isUnsettled(end)) {
        window.refill();
      } else if (window.isLineEnd(at)) {
        gaps.consumeLineEnd();
      } else if (end > at) {
        if (spanningComment < 0 && end > window.findLineEnd(at)) {
          spanningComment = window.offset();
        }
        gaps.consumeUpTo(end);
      } else {
        return spanningComment;
      }
    }
  }

  /** Ends reading at the first {@linkplain ReadBuffer#isBoundary boundary} from an offset on. */
  public void stopAt(long offset) {
    splitEnd = offset;
  }

  /** A framer whose query reads keys beside the records needs one, before its first step. */
  public void lookAheadWith(HolderScout scout) {
    root.lookAheadWith(scout);
  }

  /** From now on, passes over records that the filter rules out. The layout must be known. */
  public void filterWith(EarlyFilter filter) {
    filter.newRecordSieve().ifPresent(taker::filterWith);
    lineSieve = taker.layout() == RecordLayout.LINES ? filter.newLineSieve().orElse(null) : null;
  }

  void reportTo(HolderMembers members) {
    root.reportTo(members);
  }

  /** Where the last record started, good or bad. */
  public long offsetOfLastRecord() {
    return taker.offsetOfLastRecord();
  }

  public RejectedRecord rejection() {
    return taker.rejection();
  }

  /** Reads up to the next record, which if good goes into {@code row}. */
  public FramingStep next(int row) throws IOException {
    // The line end between two records is too common to take a step of its own.
    if (window.bytes[window.position] == '\n' && !isEnclosed()) {
      gaps.consumeLineEnd();
    }
    if (gaps.lastLineEnd() >= splitEnd) {
      if (window.isUnsettled(window.position)) {
        return FramingStep.NEEDS_INPUT;
      }
      gaps.noteBoundary();
      if (gaps.lastBoundary() >= splitEnd) {
        return FramingStep.END;
      }
    }
    if (prefix != null && prefix.isDue()) {
      return prefix.match();
    }
    gaps.skipWithinLine();
    int at = window.position;
    if (window.isUnsettled(at)) {
      return FramingStep.NEEDS_INPUT;
    }
    if (window.bytes[at] != '{' || !objectIsRecord) {
      return otherThanPlainRecord(at, row);
    }
    return lineSieve == null ? taker.record(at, row) : sift(at, row);
  }

  private FramingStep sift(int at, int row) throws UnframableException {
    int end = lineSieve.skip(window.bytes, window.offsetOf(0), at, window.limit);
    return end != LineSieve.MAY_PASS && array == Inside.NO && endsLineForGood(end)
        ? taker.passOver(at, end)
        : taker.record(at, row);
  }

  /** Whether no text behind a record would be lost with it, were it bad. */
  private boolean endsLineForGood(int end) {
    int next = window.skipIndent(end);
    int lineEnd = window.bytes[next] == '\r' && window.bytes[next + 1] == '\n' ? next + 1 : next;
    return !window.isUnsettled(lineEnd)
        && (lineEnd == window.limit || (window.isLineEnd(lineEnd) && window.isBoundary(lineEnd)));
  }

  private FramingStep otherThanPlainRecord(int at, int row) throws IOException {
    if (at == window.limit) {
      return isEnclosed() ? unclosed(at) : FramingStep.END;
    }
    if (window.isLineEnd(at)) {
      return lineEnd(at);
    }
    if (syntax.startsComment(at)) {
      return comment(at);
    }
    if (root != null && root.isInside()) {
      return root.next(at, row);
    }
    if (root != null && root.startsDocument(at)) {
      return root.enter(at, row);
    }
    if (window.bytes[at] == '[' && arrayIsRecord) {
      return taker.record(at, row);
    }
    if (window.bytes[at] == '[') {
      return openingBracket(at, row);
    }
    if (window.bytes[at] == ']' && array != Inside.NO) {
      array = Inside.NO;
      gaps.consumeUpTo(at + 1);
      return FramingStep.MOVED_ON;
    }
    if (array == Inside.YES) {
      return taker.strayValue(at, Cause.NOT_AN_OBJECT);
    }
    SyntaxFault expected = arrayIsRecord ? SyntaxFault.ROW : SyntaxFault.RECORD;
    return taker.fault(at, syntax.fail(expected, at));
  }

  private boolean isEnclosed() {
    return array == Inside.YES || (root != null && root.isSurelyInside());
  }

  private FramingStep lineEnd(int at) {
    if (taker.layout() == RecordLayout.LINES && isEnclosed()) {
      return unclosed(at);
    }
    gaps.consumeLineEnd();
    return FramingStep.MOVED_ON;
  }

  private FramingStep comment(int at) throws UnframableException {
    int end = syntax.skipComment(at, taker.recordsSpanLines());
    if (end < 0 || window.isUnsettled(end)) {
      return taker.fault(at, end);
    }
    gaps.consumeUpTo(end);
    return FramingStep.MOVED_ON;
  }

  private FramingStep openingBracket(int at, int row) throws UnframableException {
    if (array == Inside.YES) {
      boolean startsAnew =
          gaps.isAtLineStart() && (!taker.recordsSpanLines() || recovery.recordsAreIndented());
      return startsAnew ? unclosed(at) : taker.strayValue(at, Cause.NOT_AN_OBJECT);
    }
    int first = syntax.skipBlanks(at + 1, false);
    if (syntax.isUnsettled(first)) {
      return FramingStep.NEEDS_INPUT;
    }
    if (first >= 0
        && window.bytes[first] != '{'
        && window.bytes[first] != ']'
        && !window.isLineEnd(first)) {
      if (root == null && options.rows() == Rows.EITHER) {
        return taker.record(at, row);
      }
      // A line such as "[INFO] started" is one bad record, bracket and all.
      int end = taker.skipDelimited(first);
      if (end < 0) {
        return taker.fault(at, end);
      }
      // So is "[1714555800] {...}", which is a record behind a prefix.
      int next = window.skipIndent(end + 1);
      if (window.isUnsettled(next)) {
        return FramingStep.NEEDS_INPUT;
      }
      if (window.bytes[end] == ']' && window.bytes[next] == '{') {
        return taker.fault(at, syntax.fail(SyntaxFault.RECORD, at));
      }
    }
    array = Inside.YES;
    gaps.consumeBracket();
    return FramingStep.MOVED_ON;
  }

  private FramingStep unclosed(int at) {
    array = Inside.NO;
    return root != null && root.isSurelyInside()
        ? root.unclosed(at)
        : taker.note(Cause.UNCLOSED_ARRAY, at, at);
  }

  private final class Brackets implements RecordTaker.Enclosure {
    @Override
    public int resumeInDocuments(int recordStart) {
      return root != null && root.isInside()
          ? root.resumeInDocuments(recordStart)
          : recovery.inDocuments(recordStart, arrayIsRecord);
    }

    @Override
    public void doubt(int resumesAt) {
      if (root != null) {
        root.doubt();
      }
      boolean endsLine = resumesAt == window.limit || window.isLineEnd(resumesAt);
      boolean arrayGoesOn =
          taker.recordsSpanLines()
              && resumesAt < window.limit
              && window.bytes[resumesAt + 1] != '[';
      if (array == Inside.YES && endsLine && !arrayGoesOn) {
        array = taker.layout() == RecordLayout.LINES ? Inside.NO : Inside.PERHAPS;
      }
    }
  }
}
