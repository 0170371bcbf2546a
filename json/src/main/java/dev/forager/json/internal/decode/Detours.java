package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.syntax.LenientSyntax;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.JsonTable.Wrappers;
import java.util.stream.IntStream;

/**
 * Lets decoders read what is not plain JSON where it lies: JSON in a string, lenient syntax and
 * type wrappers. It is rewritten into the batch's heap, so that values can refer to it. The
 * decoders thus know none of these, and a table without them pays nothing.
 */
final class Detours {
  /** What a string's decoding returns if the string holds no JSON of the wanted kind. */
  static final int NOT_EMBEDDED = 0;

  private final DecodingState decoding;
  private final JsonScanner scanner;
  private final ByteBuilder heap;
  private final LenientSyntax lenient;
  private final Unwrapper unwrapper;
  private final ByteBuilder strictText = new ByteBuilder();

  /** Where the value that was rewritten last ends in its source. */
  private int sourceEnd;

  Detours(DecodingState decoding, JsonTable table) {
    this.decoding = decoding;
    scanner = decoding.scanner;
    heap = decoding.heap;
    lenient = table.files().isLenient() ? new LenientSyntax(scanner) : null;
    unwrapper =
        table.wrappers() == Wrappers.NONE ? null : new Unwrapper(scanner, table.wrappers(), heap);
  }

  /** Whether the value at an index had a type wrapper that still matters. */
  boolean isTyped(int at) {
    return unwrapper != null && unwrapper.isTyped(at);
  }

  /** Decodes a top-level object or array, and returns an index in its own text. */
  int decodeRewritten(int at, Decoder decoder, int row) {
    JsonScanner.Mark source = scanner.mark();
    int start = rewriteRecord(at);
    int end = start < 0 ? start : sourceEnd;
    if (start >= 0) {
      decoder.decode(start, row);
    }
    scanner.returnTo(source);
    return end;
  }

  /** A well-formed record as strict JSON without wrappers. */
  String plainTextOf(int at) {
    if (unwrapper != null) {
      unwrapper.spellDates();
    }
    int start = rewriteRecord(at);
    return Utf8.decode(scanner.bytes(), start, scanner.skipValue(start));
  }

  /**
   * Decodes the string at an index as the object or array that it wholly is. Returns an index as
   * the scanner does, or {@link #NOT_EMBEDDED}.
   */
  int decodeEmbedded(int at, char opener, Decoder decoder, int row) {
    byte[] bytes = scanner.bytes();
    int initial = bytes[at] == '"' ? bytes[scanner.skipSpace(at + 1)] : 0;
    int end = initial == opener || initial == '\\' ? scanner.skipString(at) : NOT_EMBEDDED;
    if (end <= 0) {
      return end;
    }
    JsonScanner.Mark outer = scanner.mark();
    boolean unwraps = unwrapper != null && !isTyped(at);
    int from = heap.length();
    Escapes.unescape(bytes, at + 1, end - 1, heap);
    int to = heap.length();
    scanner.detourThrough(heap);
    int start = findWhole(from, to, opener, unwraps);
    boolean fits = start >= 0 && decoder.takesEmbedded(start);
    if (fits) {
      decoder.decode(start, row);
      if (decoding.mismatch != null) {
        decoding.mismatch.position = at;
      }
    }
    scanner.returnTo(outer);
    return fits ? end : NOT_EMBEDDED;
  }

  private int findWhole(int from, int to, char opener, boolean unwraps) {
    byte[] text = scanner.bytes();
    int first = scanner.skipSpace(from);
    int start = text[first] == opener ? rewrite(first, unwraps) : -1;
    return start >= 0
            && IntStream.range(sourceEnd, to).allMatch(i -> ScalarDecoder.isBlank(text[i]))
        ? start
        : -1;
  }

  private int rewriteRecord(int at) {
    if (unwrapper != null) {
      unwrapper.startRecord();
    }
    return rewrite(at, unwrapper != null);
  }

  /** Leaves the scanner on the plain form of a value, and returns where that starts, or a fault. */
  private int rewrite(int at, boolean unwraps) {
    JsonScanner.Mark source = scanner.mark();
    int start = at;
    sourceEnd = scanner.skipValue(at);
    if (sourceEnd < 0 && lenient != null) {
      scanner.returnTo(source);
      strictText.setLength(0);
      ByteBuilder out = unwraps ? strictText : heap;
      start = out.length();
      sourceEnd = lenient.rewriteValue(at, out);
      if (sourceEnd >= 0) {
        scanner.detourThrough(out);
      }
    }
    if (sourceEnd < 0 || !unwraps) {
      return sourceEnd < 0 ? sourceEnd : start;
    }
    int unwrapped = heap.length();
    unwrapper.copyContainer(start);
    scanner.detourThrough(heap);
    return unwrapped;
  }
}
