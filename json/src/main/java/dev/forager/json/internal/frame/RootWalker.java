package dev.forager.json.internal.frame;

import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.frame.RejectedRecord.Cause;
import dev.forager.json.internal.syntax.SyntaxFault;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.RootPath;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Follows the root path through documents of any length, a member or an element at a time. Level n
 * is the container in which step n is taken, and one level more is an array of records.
 */
final class RootWalker {
  private static final class Level {
    boolean isObject;
    long offset;
    long column;
    long elements;
  }

  private final RootPath path;
  private final List<Step> steps;
  private final int holderStep;
  private final int memberStep;
  private final boolean rowsAreArrays;
  private final ReadBuffer window;
  private final WindowSyntax syntax;
  private final RecordSeparators gaps;
  private final FaultRecovery recovery;
  private final RecordTaker taker;
  private final RootProbe probe;
  private final RootColumns columns;
  private final Level[] levels;
  private HolderMembers holderMembers;
  private int depth;

  /** Whether text discarded after a fault may have closed levels. */
  private boolean isInDoubt;

  private long documentLine;
  private boolean documentLineHasRecords;

  RootWalker(
      JsonTable table,
      ReadBuffer window,
      WindowSyntax syntax,
      RecordSeparators gaps,
      FaultRecovery recovery,
      RecordTaker taker,
      RecordDecoder decoder) {
    path = table.files().root().get();
    steps = path.steps();
    holderStep = path.holderStep();
    memberStep = path.memberStep();
    rowsAreArrays = table.files().rows() == FileOptions.Rows.ARRAYS;
    this.window = window;
    this.syntax = syntax;
    this.gaps = gaps;
    this.recovery = recovery;
    this.taker = taker;
    probe = new RootProbe(path, table.keys(), window, syntax, taker);
    columns = new RootColumns(decoder);
    levels = Stream.generate(Level::new).limit(steps.size() + 1L).toArray(Level[]::new);
  }

  void lookAheadWith(HolderScout scout) {
    columns.lookAheadWith(scout);
  }

  void reportTo(HolderMembers members) {
    holderMembers = members;
  }

  boolean isInside() {
    return depth > 0;
  }

  boolean isSurelyInside() {
    return depth > 0 && !isInDoubt;
  }

  /** Where the path starts in an object, an array is one of documents. */
  boolean startsDocument(int at) {
    return window.bytes[at] == '{' || (window.bytes[at] == '[' && !steps.get(0).entersObject());
  }

  FramingStep enter(int at, int row) throws IOException {
    documentLine = gaps.lastLineEnd();
    documentLineHasRecords = false;
    return value(at, row);
  }

  FramingStep next(int at, int row) throws IOException {
    Level level = levels[depth - 1];
    byte first = window.bytes[at];
    if (first == (level.isObject ? '}' : ']')) {
      return close(at, level);
    }
    if (isInDoubt && (first == '}' || first == ']')) {
      return abandonDownTo(depth - 1);
    }
    if (probe.isContainer(at)) {
      return container(at, level, row);
    }
    int keyedLevel = isInDoubt ? outerLevelOfMembers() : 0;
    if (keyedLevel > 0) {
      return abandonDownTo(keyedLevel);
    }
    if (level.isObject) {
      return member(at, row);
    }
    recovery.noteRecord();
    return isInDoubt
        ? taker.fault(at, syntax.fail(SyntaxFault.RECORD, at))
        : element(at, level, row);
  }

  FramingStep unclosed(int at) {
    Cause cause = levels[depth - 1].isObject ? Cause.UNCLOSED_OBJECT : Cause.UNCLOSED_ARRAY;
    abandonDownTo(0);
    return taker.note(cause, at, at);
  }

  int resumeInDocuments(int start) {
    return recovery.inContainer(start, levels[depth - 1].isObject, rowsAreArrays);
  }

  void doubt() {
    isInDoubt = depth > 0;
    if (taker.layout() == RecordLayout.LINES) {
      abandonDownTo(0);
    }
  }

  /** After a fault or a cut, this may belong to an outer level, or be the next document. */
  private FramingStep container(int at, Level level, int row) throws IOException {
    if (level.isObject) {
      return isInDoubt ? abandonDownTo(depth - 1) : unclosed(at);
    }
    // Where each document has a line, a cut one must not turn the next into a record.
    boolean mayFollowCutLine =
        documentLineHasRecords && documentLine != gaps.lastLineEnd() && !taker.recordsSpanLines();
    int candidates = isInDoubt ? Math.min(depth, steps.size()) : mayFollowCutLine ? 1 : 0;
    for (int outer = 0; outer < candidates; outer++) {
      boolean isRecognisable =
          outer == 0
              ? steps.get(0).isKey() || documentLineHasRecords
              : steps.get(outer).isKey() && !levels[outer - 1].isObject;
      if (isRecognisable && gaps.column() <= levels[outer].column) {
        if (syntax.isUnsettled(probe.seekDocument(at, outer))) {
          return FramingStep.NEEDS_INPUT;
        }
        if (probe.wasFound()) {
          return isInDoubt ? abandonDownTo(outer) : unclosed(at);
        }
      }
    }
    return element(at, level, row);
  }

  /** The depth at which a key belongs, if its indentation shows that it follows a lost member. */
  private int outerLevelOfMembers() {
    for (int inner = 1; inner < depth; inner++) {
      if (levels[inner - 1].isObject
          && steps.get(inner - 1).isWildcard()
          && gaps.column() <= levels[inner].column) {
        return inner;
      }
    }
    return 0;
  }

  private FramingStep member(int at, int row) throws IOException {
    int step = depth - 1;
    recovery.noteRecord();
    int value = probe.withinLine(at, syntax.readKey(at));
    if (value < 0 || window.isUnsettled(value)) {
      return taker.fault(at, value);
    }
    if (steps.get(step).isWildcard()) {
      if (step == memberStep) {
        columns.setMemberKey(syntax.quotedKey());
      }
      return value(value, row);
    }
    String key = probe.lastKey();
    if (probe.leadsOn(at, value, step, key)) {
      return value(value, row);
    }
    FramingStep passed = passOver(at, value);
    if (passed == FramingStep.MOVED_ON && step == holderStep && holderMembers != null) {
      holderMembers.offer(key, syntax.quotedKey(), window, value, window.position);
    }
    return passed;
  }

  private FramingStep element(int at, Level level, int row) throws IOException {
    FramingStep step;
    recovery.noteRecord();
    if (depth > steps.size()) {
      step = record(at, row);
    } else {
      Step wanted = steps.get(depth - 1);
      step =
          wanted.isWildcard() || wanted.index() == level.elements
              ? value(at, row)
              : passOver(at, at);
    }
    level.elements += step == FramingStep.NEEDS_INPUT ? 0 : 1;
    return step;
  }

  /** A value that the path has led to, through as many steps as there are levels. */
  private FramingStep value(int at, int row) throws IOException {
    recovery.noteRecord();
    syntax.unquoteContainer(at);
    byte first = window.bytes[at];
    if (syntax.isNull(at)) {
      return passOver(at, at);
    }
    if (depth == steps.size()) {
      boolean holdsRecords = first == '[' && !(rowsAreArrays && path.endsInWildcard());
      return holdsRecords ? open(at) : record(at, row);
    }
    Step step = steps.get(depth);
    if (first != (step.entersObject() ? '{' : '[')) {
      return ofOtherKind(at, step);
    }
    if (!step.isKey()) {
      return open(at);
    }
    int end = probe.seekKey(at, depth);
    if (end < 0 || window.isUnsettled(end)) {
      return taker.fault(at, end);
    }
    return probe.wasFound() ? open(at) : taker.reject(missing(), at, end);
  }

  private FramingStep ofOtherKind(int at, Step step) throws UnframableException {
    int end = probe.withinLine(at, syntax.skipValue(at, true));
    if (end < 0 || window.isUnsettled(end)) {
      return taker.fault(at, end);
    }
    boolean isEmpty = probe.isContainer(at) && syntax.skipBlanks(at + 1, true) == end - 1;
    return isEmpty && step.isWildcard() ? passOver(at, at) : taker.reject(missing(), at, end);
  }

  private Cause missing() {
    return path.isPlainKey() ? Cause.NO_ROOT_ARRAY : Cause.NO_ROOT_STEP;
  }

  private FramingStep record(int at, int row) throws IOException {
    isInDoubt = false;
    documentLineHasRecords = documentLine == gaps.lastLineEnd();
    if (window.bytes[at] != (rowsAreArrays ? '[' : '{')) {
      return taker.strayValue(at, rowsAreArrays ? Cause.NOT_AN_ARRAY : Cause.NOT_AN_OBJECT);
    }
    if (holderStep == RootPath.NO_STEP || columns.loadHolder(levels[holderStep].offset)) {
      return taker.record(at, row);
    }
    return taker.refuseRecord(at, Cause.DAMAGED_HOLDER);
  }

  private FramingStep passOver(int start, int value) throws UnframableException {
    int end =
        probe.withinLine(start, syntax.skipValue(value, taker.layout() != RecordLayout.LINES));
    if (end < 0 || window.isUnsettled(end)) {
      return taker.fault(start, end);
    }
    gaps.consumeUpTo(end);
    return FramingStep.MOVED_ON;
  }

  private FramingStep open(int at) {
    Level level = levels[depth];
    level.isObject = window.bytes[at] == '{';
    level.offset = window.offsetOf(at);
    level.column = gaps.column();
    level.elements = 0;
    if (depth++ == holderStep && holderMembers != null) {
      holderMembers.open(level.offset);
    }
    isInDoubt = false;
    gaps.consumeOpening(at);
    return FramingStep.MOVED_ON;
  }

  private FramingStep close(int at, Level level) {
    boolean lacksIndex =
        !isInDoubt && depth <= steps.size() && steps.get(depth - 1).index() >= level.elements;
    leave(true);
    gaps.consumeUpTo(at + 1);
    return lacksIndex ? taker.note(Cause.NO_ROOT_STEP, at, at) : FramingStep.MOVED_ON;
  }

  private FramingStep abandonDownTo(int outerDepth) {
    while (depth > outerDepth) {
      leave(false);
    }
    return FramingStep.MOVED_ON;
  }

  private void leave(boolean reachedEnd) {
    if (--depth == holderStep && holderMembers != null) {
      holderMembers.close(reachedEnd && !isInDoubt);
    }
    isInDoubt &= depth > 0;
  }
}
