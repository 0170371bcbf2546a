package dev.forager.json.internal.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.decode.Surroundings;
import dev.forager.json.internal.frame.RejectedRecord.Cause;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.LinePrefix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/** Passes the prefix of each line, and gives its named groups to their columns. */
final class PrefixMatcher {
  /** Bounds what a careless pattern costs on a long line. */
  private static final int LONGEST_PREFIX_BYTES = 8 << 10;

  private final List<String> groups;
  private final Matcher matcher;
  private final ReadBuffer window;
  private final RecordSeparators gaps;
  private final RecordTaker taker;
  private final Optional<Surroundings> columns;
  private final ByteBuilder values = new ByteBuilder();
  private long matchedLine = Long.MIN_VALUE;

  PrefixMatcher(
      LinePrefix prefix,
      ReadBuffer window,
      RecordSeparators gaps,
      RecordTaker taker,
      RecordDecoder decoder) {
    groups = prefix.groups();
    matcher = prefix.pattern().matcher("");
    this.window = window;
    this.gaps = gaps;
    this.taker = taker;
    columns = decoder.surroundings(Origin.LINE_PREFIX);
  }

  boolean isDue() {
    return matchedLine != gaps.lastLineEnd();
  }

  FramingStep match() throws UnframableException {
    gaps.skipMarks();
    int start = window.position;
    int lineEnd = window.findLineEnd(start);
    if (window.isUnsettled(lineEnd)) {
      return FramingStep.NEEDS_INPUT;
    }
    matchedLine = gaps.lastLineEnd();
    if (window.skipIndent(start) == lineEnd) {
      return FramingStep.MOVED_ON;
    }
    int end = findEnd(start, Math.min(lineEnd, start + LONGEST_PREFIX_BYTES));
    if (end < 0 || window.skipIndent(end) == lineEnd) {
      return taker.reject(end < 0 ? Cause.NO_PREFIX : Cause.ONLY_PREFIX, start, lineEnd);
    }
    columns.ifPresent(surroundings -> surroundings.set(groupsAsArray()));
    gaps.consumePrefix(end);
    return FramingStep.MOVED_ON;
  }

  private int findEnd(int from, int to) throws UnframableException {
    try {
      if (!matcher.reset(Utf8.decode(window.bytes, from, to)).lookingAt()) {
        return -1;
      }
    } catch (StackOverflowError e) {
      throw UnframableException.forDeepPrefix(window.offset());
    }
    byte[] matched = matcher.group().getBytes(UTF_8);
    int end = Math.min(to, from + matched.length);
    // Bytes that are not UTF-8 were replaced, and so do not come back the same.
    return Arrays.equals(matched, Arrays.copyOfRange(window.bytes, from, end)) ? end : -1;
  }

  private ByteBuilder groupsAsArray() {
    values.setLength(0);
    for (String group : groups) {
      values.append(values.length() == 0 ? '[' : ',');
      String text = matcher.group(group);
      if (text == null) {
        JsonLiteral.NULL.appendTo(values);
        continue;
      }
      values.append('"');
      for (byte value : text.getBytes(UTF_8)) {
        Escapes.escape(value, values);
      }
      values.append('"');
    }
    values.append(']');
    return values;
  }
}
