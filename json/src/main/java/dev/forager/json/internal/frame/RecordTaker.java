package dev.forager.json.internal.frame;

import dev.forager.json.internal.decode.EntryBudget;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.filter.RecordSieve;
import dev.forager.json.internal.frame.RejectedRecord.Cause;
import dev.forager.json.internal.syntax.SyntaxFault;

/** Takes the text at the window's position as a row, or as a bad record, and consumes it. */
final class RecordTaker {
  /** What stands around the records, and may have closed in the text that a fault costs. */
  interface Enclosure {
    /** Where to go on after a fault in a record that may span lines. */
    int resumeInDocuments(int recordStart);

    void doubt(int resumesAt);
  }

  private final ReadBuffer window;
  private final RecordDecoder decoder;
  private final WindowSyntax syntax;
  private final RecordSeparators gaps;
  private final FaultRecovery recovery;
  private final Enclosure enclosure;
  private final RejectedRecord rejection = new RejectedRecord();
  private RecordLayout layout = RecordLayout.LINES;
  private boolean layoutAwaitsRecord;
  private long outgrownBy = -1;
  private long lastRecord;

  /** Null where the query has no such filter. */
  private RecordSieve sieve;

  RecordTaker(
      ReadBuffer window,
      RecordDecoder decoder,
      WindowSyntax syntax,
      RecordSeparators gaps,
      FaultRecovery recovery,
      Enclosure enclosure) {
    this.window = window;
    this.decoder = decoder;
    this.syntax = syntax;
    this.gaps = gaps;
    this.recovery = recovery;
    this.enclosure = enclosure;
  }

  RecordLayout layout() {
    return layout;
  }

  boolean recordsSpanLines() {
    return layout == RecordLayout.DOCUMENTS;
  }

  /** The first record may yet show that records span lines. */
  void setLayout(RecordLayout chosen, boolean awaitsRecord) {
    layout = chosen;
    layoutAwaitsRecord = awaitsRecord;
    gaps.trackIndents(recordsSpanLines());
  }

  /** Looks at the first record, and returns false if that needs more input. */
  boolean settleLayout(int at) {
    int end = syntax.skipValue(at, true);
    if (syntax.isUnsettled(end)) {
      return false;
    }
    setLayout(end > window.findLineEnd(at) ? RecordLayout.DOCUMENTS : layout, false);
    return true;
  }

  void filterWith(RecordSieve recordSieve) {
    sieve = recordSieve;
  }

  long offsetOfLastRecord() {
    return lastRecord;
  }

  RejectedRecord rejection() {
    return rejection;
  }

  FramingStep record(int at, int row) throws UnframableException {
    if (layoutAwaitsRecord && !settleLayout(at)) {
      return FramingStep.NEEDS_INPUT;
    }
    recovery.noteRecord();
    lastRecord = window.offsetOf(at);
    // A record that outgrew the window is converted only once it is known to end within the limit.
    if (outgrownBy == lastRecord) {
      int scanned = syntax.skipValue(at, recordsSpanLines());
      if (scanned < 0) {
        return fault(at, scanned);
      }
    }
    int ruledOut =
        sieve == null
            ? RecordSieve.MAY_PASS
            : sieve.skipIfWorthwhile(window.bytes, at, window.limit, recordsSpanLines());
    if (ruledOut != RecordSieve.MAY_PASS) {
      return passOver(at, ruledOut);
    }
    syntax.start(recordsSpanLines());
    int end = decode(at, row);
    if (end < 0) {
      outgrownBy = window.wouldGrowToKeep(at) ? lastRecord : -1;
      return fault(at, end);
    }
    TypeMismatch mismatch = decoder.takeMismatch();
    if (mismatch != null) {
      // Whether a record counts as bad must not depend on whether the sieve rests.
      if (sieve != null && sieve.skip(window.bytes, at, window.limit, recordsSpanLines()) == end) {
        return passOver(at, end);
      }
      rejection.mismatch = mismatch;
      return reject(Cause.MISMATCH, at, end);
    }
    window.checkLength(end - at);
    gaps.consumeUpTo(end);
    return FramingStep.ROW;
  }

  /** Consumes a record that the query's filter rules out. */
  FramingStep passOver(int from, int to) throws UnframableException {
    window.checkLength(to - from);
    gaps.consumeUpTo(to);
    return FramingStep.MOVED_ON;
  }

  private int decode(int at, int row) throws UnframableException {
    try {
      return decoder.decode(at, row);
    } catch (EntryBudget.ExceededException e) {
      throw UnframableException.forEntries(lastRecord, e.path(), decoder.entries().limit());
    } catch (OutOfMemoryError noRoom) {
      throw UnframableException.forHeapOfValues(lastRecord, decoder.entries().limit());
    }
  }

  /** Passes a record just as {@link #record} would, but takes it for a bad one. */
  FramingStep refuseRecord(int at, Cause cause) throws UnframableException {
    if (layoutAwaitsRecord && !settleLayout(at)) {
      return FramingStep.NEEDS_INPUT;
    }
    int end = syntax.skipValue(at, recordsSpanLines());
    return end < 0 ? fault(at, end) : reject(cause, at, end);
  }

  /** A value that stands where a record should, and is of another kind. */
  FramingStep strayValue(int at, Cause cause) throws UnframableException {
    int end = skipDelimited(at);
    return end < 0 ? fault(at, end) : reject(cause, at, end);
  }

  /** Passes a value that a comma, a closing bracket or a line end follows. */
  int skipDelimited(int at) {
    int end = syntax.skipValue(at, recordsSpanLines());
    if (end < 0) {
      return end;
    }
    int next = window.skipIndent(end);
    byte delimiter = window.bytes[next];
    boolean delimited =
        delimiter == ','
            || delimiter == ']'
            || delimiter == '}'
            || window.isLineEnd(next)
            || syntax.startsComment(next);
    return delimited ? end : syntax.fail(SyntaxFault.COMMA_OR_BRACKET, next);
  }

  /** Takes a scanner's result that is a fault, or that more input might change. */
  FramingStep fault(int start, int result) throws UnframableException {
    if (syntax.isUnsettled(result)) {
      return FramingStep.NEEDS_INPUT;
    }
    int faultAt = ~result;
    if (syntax.fault() == SyntaxFault.OPEN_COMMENT) {
      throw UnframableException.forOpenComment(window.offsetOf(start));
    }
    int end =
        recordsSpanLines() ? enclosure.resumeInDocuments(start) : recovery.inLines(start, faultAt);
    if (window.isUnsettled(end)) {
      return FramingStep.NEEDS_INPUT;
    }
    enclosure.doubt(end);
    rejection.fault = syntax.fault();
    rejection.faultAt = faultAt;
    return reject(causeOfFault(faultAt), start, end);
  }

  private Cause causeOfFault(int at) {
    if (recordsSpanLines()) {
      return at >= window.limit ? Cause.FILE_ENDS : Cause.SYNTAX;
    }
    return at >= window.limit || window.isLineEnd(at) ? Cause.LINE_ENDS : Cause.SYNTAX;
  }

  FramingStep reject(Cause cause, int from, int to) throws UnframableException {
    window.checkLength(to - from);
    gaps.consumeUpTo(to);
    return note(cause, from, to);
  }

  /** A bad record of which nothing is left to consume. */
  FramingStep note(Cause cause, int from, int to) {
    lastRecord = window.offsetOf(from);
    layoutAwaitsRecord = false;
    rejection.cause = cause;
    rejection.from = from;
    rejection.to = to;
    return FramingStep.BAD_RECORD;
  }
}
