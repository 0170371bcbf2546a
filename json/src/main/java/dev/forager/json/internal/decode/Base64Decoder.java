package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.BytesColumn;
import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.value.ValueProblem;
import java.util.Arrays;
import java.util.Base64;

/** Decodes BINARY from Base64 in the standard or the URL alphabet, with or without line breaks. */
final class Base64Decoder extends ColumnDecoder {
  private final BytesColumn column;

  Base64Decoder(DecodingState decoding, DecodedColumn destination) {
    super(decoding, destination);
    column = (BytesColumn) destination.column;
  }

  @Override
  int decode(int at, int row) {
    byte[] bytes = scanner.bytes();
    if (bytes[at] != '"') {
      return decodeOther(at);
    }
    int end = scanner.skipString(at);
    if (end < 0) {
      return end;
    }
    byte[] value;
    try {
      value = Base64.getDecoder().decode(standardForm(bytes, at + 1, end - 1));
    } catch (IllegalArgumentException notBase64) {
      return report(ValueProblem.NOT_BASE64, at, end);
    }
    int start = decoding.heap.length();
    decoding.heap.append(value);
    column.set(row, decoding.heap.bytes(), start, decoding.heap.length());
    return end;
  }

  /** Built in the heap's free space, which the value then overwrites. */
  private byte[] standardForm(byte[] bytes, int from, int to) {
    int start = decoding.heap.length();
    Escapes.unescape(bytes, from, to, decoding.heap);
    byte[] text = decoding.heap.bytes();
    int end = start;
    for (int at = start; at < decoding.heap.length(); at++) {
      if (text[at] != '\r' && text[at] != '\n') {
        text[end++] = text[at] == '-' ? (byte) '+' : text[at] == '_' ? (byte) '/' : text[at];
      }
    }
    decoding.heap.setLength(start);
    return Arrays.copyOfRange(text, start, end);
  }
}
