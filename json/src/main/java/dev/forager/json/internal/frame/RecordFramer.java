package dev.forager.json.internal.frame;

import dev.forager.json.internal.decode.EntryBudget;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.frame.RejectedRecord.Cause;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.function.LongSupplier;

/**
 * Finds the records in a window and has each decoded where it lies. It never reads by itself: a
 * step that runs out of bytes changes nothing, and is taken again after the window's next refill.
 */
public final class RecordFramer {
  /** What a step came to. */
  public enum Step {
    ROW,
    /** See {@link RecordFramer#rejection}. */
    BAD_RECORD,
    /** Passed something that is no record, such as a bracket. */
    MOVED_ON,
    NEEDS_INPUT,
    END
  }

  /** Whether reading is inside an array. Text discarded after a fault may have closed it. */
  private enum Inside {
    NO,
    YES,
    PERHAPS
  }

  private final ReadBuffer window;
  private final RecordDecoder decoder;
  private final JsonScanner scanner;
  private final FileOptions options;
  private final RecordSeparators gaps;
  private final FaultRecovery resumption;
  private final RootArrayFinder root;
  private final RejectedRecord rejection = new RejectedRecord();

  private RecordLayout layout = RecordLayout.LINES;
  private LongSupplier splitEnd = () -> Long.MAX_VALUE;
  private Inside array = Inside.NO;
  private Inside rootArray = Inside.NO;
  private boolean rootLineHasRecords;
  private long rootLine;

  private long starvedAt = -1;
  private long lastRecord;

  public RecordFramer(ReadBuffer window, JsonTable table, RecordDecoder decoder) {
    this.window = window;
    this.decoder = decoder;
    scanner = decoder.scanner();
    options = table.files();
    gaps = new RecordSeparators(window);
    resumption = new FaultRecovery(window, gaps);
    root = options.root().map(key -> new RootArrayFinder(scanner, table.keys(), key)).orElse(null);
  }

  /** Consumes the blank start of a file, and takes on the layout that its first line shows. */
  public RecordLayout detectLayout() throws IOException {
    while (true) {
      gaps.skipWithinLine();
      if (window.isUnsettled(window.position)) {
        window.refill();
      } else if (window.isLineEnd(window.position)) {
        gaps.consumeLineEnd();
      } else {
        layout = RecordLayout.of(window, options);
        gaps.trackIndents(layout == RecordLayout.DOCUMENTS);
        return layout;
      }
    }
  }

  /** Ends reading at the first line end at or after the given offset. */
  public void stopAt(LongSupplier offset) {
    splitEnd = offset;
  }

  /** Where the last record started, good or bad. */
  public long offsetOfLastRecord() {
    return lastRecord;
  }

  public RejectedRecord rejection() {
    return rejection;
  }

  /** Reads up to the next record, which if good goes into {@code row}. */
  public Step next(int row) throws TooLongException {
    // The line end between two records is too common to take a step of its own.
    if (window.bytes[window.position] == '\n' && !isInsideArray()) {
      gaps.consumeLineEnd();
    }
    if (gaps.lastLineEnd() >= splitEnd.getAsLong()) {
      return Step.END;
    }
    gaps.skipWithinLine();
    int at = window.position;
    if (window.isUnsettled(at)) {
      return Step.NEEDS_INPUT;
    }
    lastRecord = window.offset();
    if (at == window.limit) {
      return isInsideArray() ? unclosedArray(at) : Step.END;
    }
    switch (window.bytes[at]) {
      case '\n':
      case '\r':
        return lineEnd(at);
      case '{':
        return root == null ? record(at, row) : objectUnderRoot(at, row);
      case '[':
        return openingBracket(at);
      case ']':
        return closingBracket(at);
      default:
        return isInsideArray() ? element(at) : fault(at, scanner.fail(SyntaxFault.RECORD, at));
    }
  }

  private boolean isInsideArray() {
    return array == Inside.YES || rootArray == Inside.YES;
  }

  private Step lineEnd(int at) {
    if (layout == RecordLayout.LINES && isInsideArray()) {
      return unclosedArray(at);
    }
    gaps.consumeLineEnd();
    return Step.MOVED_ON;
  }

  private Step record(int at, int row) throws TooLongException {
    resumption.noteRecord();
    // A record that outgrew the window is converted only once it is known to end within the limit.
    if (starvedAt == window.offset()) {
      startScanner();
      int scanned = scanner.skipValue(at);
      if (scanned < 0) {
        return fault(at, scanned);
      }
    }
    startScanner();
    int end = decode(at, row);
    if (end < 0) {
      starvedAt = window.offset();
      return fault(at, end);
    }
    TypeMismatch mismatch = decoder.takeMismatch();
    if (mismatch != null) {
      rejection.mismatch = mismatch;
      return reject(Cause.MISMATCH, at, end);
    }
    window.checkLength(end - at);
    gaps.consumeUpTo(end);
    return Step.ROW;
  }

  private int decode(int at, int row) throws TooLongException {
    try {
      return decoder.decode(at, row);
    } catch (EntryBudget.ExceededException e) {
      throw TooLongException.forEntries(window.offset(), e.path(), decoder.entries().limit());
    } catch (OutOfMemoryError noRoom) {
      throw TooLongException.forHeapOfValues(window.offset(), decoder.entries().limit());
    }
  }

  /** An object that is either a record or what wraps the records. */
  private Step objectUnderRoot(int at, int row) throws TooLongException {
    boolean onRootLine = rootLine == gaps.lastLineEnd();
    // Where each wrapper has a line, a cut one must not turn the next into a record.
    boolean mayFollowCutLine =
        rootLineHasRecords && !onRootLine && layout != RecordLayout.DOCUMENTS;
    if (rootArray == Inside.YES && !mayFollowCutLine) {
      rootLineHasRecords = onRootLine;
      return record(at, row);
    }
    int end = seekRoot(at);
    if (end < 0 && window.isUnsettled(~end)) {
      return Step.NEEDS_INPUT;
    }
    if (!root.wasFound() && rootArray != Inside.NO) {
      rootArray = Inside.YES;
      rootLineHasRecords = false;
      return record(at, row);
    }
    if (rootArray == Inside.YES) {
      return unclosedArray(at);
    }
    if (end < 0) {
      return fault(at, end);
    }
    return root.wasFound() ? passWrapper(end) : reject(Cause.NO_ROOT_ARRAY, at, end);
  }

  private int seekRoot(int at) {
    scanner.start(window.bytes, true);
    int end = root.seek(at);
    if (end >= 0 || layout == RecordLayout.DOCUMENTS || window.isUnsettled(~end)) {
      return end;
    }
    // A cut line is at fault where it ends, not where the next line fails to continue it.
    return ~Math.min(~end, window.findLineEnd(at));
  }

  private Step passWrapper(int end) {
    rootArray = root.isInArray() ? Inside.YES : Inside.NO;
    rootLine = gaps.lastLineEnd();
    rootLineHasRecords = false;
    gaps.consumeUpTo(end);
    return Step.MOVED_ON;
  }

  private Step openingBracket(int at) throws TooLongException {
    if (isInsideArray()) {
      boolean startsAnew =
          rootArray == Inside.NO
              && gaps.isAtLineStart()
              && (layout != RecordLayout.DOCUMENTS || resumption.recordsAreIndented());
      return startsAnew ? unclosedArray(at) : element(at);
    }
    // A line such as "[INFO] started" is one bad record, bracket and all.
    int first = window.skipIndent(at + 1);
    if (window.isUnsettled(first)) {
      return Step.NEEDS_INPUT;
    }
    if (window.bytes[first] != '{' && window.bytes[first] != ']' && !window.isLineEnd(first)) {
      int end = skipElement(first);
      if (end < 0) {
        return fault(at, end);
      }
    }
    array = Inside.YES;
    gaps.consumeBracket();
    return Step.MOVED_ON;
  }

  private Step closingBracket(int at) throws TooLongException {
    if (rootArray != Inside.NO) {
      int end = seekRoot(at);
      return end < 0 ? fault(at, end) : passWrapper(end);
    }
    if (array == Inside.NO) {
      return fault(at, scanner.fail(SyntaxFault.RECORD, at));
    }
    array = Inside.NO;
    gaps.consumeUpTo(at + 1);
    return Step.MOVED_ON;
  }

  /** An element of an array of records that is no object. */
  private Step element(int at) throws TooLongException {
    int end = skipElement(at);
    return end < 0 ? fault(at, end) : reject(Cause.NOT_AN_OBJECT, at, end);
  }

  private int skipElement(int at) {
    startScanner();
    int end = scanner.skipValue(at);
    if (end < 0) {
      return end;
    }
    int next = window.skipIndent(end);
    boolean delimited =
        window.bytes[next] == ',' || window.bytes[next] == ']' || window.isLineEnd(next);
    return delimited ? end : scanner.fail(SyntaxFault.COMMA_OR_BRACKET, next);
  }

  private Step unclosedArray(int at) {
    array = Inside.NO;
    rootArray = Inside.NO;
    rejection.cause = Cause.UNCLOSED_ARRAY;
    rejection.from = at;
    rejection.to = at;
    return Step.BAD_RECORD;
  }

  private Step fault(int start, int result) throws TooLongException {
    int faultAt = ~result;
    if (window.isUnsettled(faultAt)) {
      return Step.NEEDS_INPUT;
    }
    int end =
        layout == RecordLayout.DOCUMENTS
            ? resumption.inDocuments(start)
            : resumption.inLines(faultAt);
    if (window.isUnsettled(end)) {
      return Step.NEEDS_INPUT;
    }
    if (end == window.limit || window.isLineEnd(end)) {
      doubtArrays(end);
    }
    rejection.fault = scanner.fault();
    rejection.faultAt = faultAt;
    return reject(causeOfFault(faultAt), start, end);
  }

  private Cause causeOfFault(int at) {
    if (layout == RecordLayout.DOCUMENTS) {
      return at >= window.limit ? Cause.FILE_ENDS : Cause.SYNTAX;
    }
    return at >= window.limit || window.isLineEnd(at) ? Cause.LINE_ENDS : Cause.SYNTAX;
  }

  private void doubtArrays(int lineEnd) {
    boolean documentGoesOn = layout == RecordLayout.DOCUMENTS && lineEnd < window.limit;
    if (array == Inside.YES && !(documentGoesOn && window.bytes[lineEnd + 1] != '[')) {
      array = layout == RecordLayout.LINES ? Inside.NO : Inside.PERHAPS;
    }
    if (rootArray == Inside.YES
        && !(documentGoesOn && window.skipIndent(lineEnd + 1) > lineEnd + 1)) {
      rootArray = Inside.PERHAPS;
    }
  }

  private Step reject(Cause cause, int from, int to) throws TooLongException {
    window.checkLength(to - from);
    rejection.cause = cause;
    rejection.from = from;
    rejection.to = to;
    gaps.consumeUpTo(to);
    return Step.BAD_RECORD;
  }

  private void startScanner() {
    scanner.start(window.bytes, layout == RecordLayout.DOCUMENTS);
  }
}
