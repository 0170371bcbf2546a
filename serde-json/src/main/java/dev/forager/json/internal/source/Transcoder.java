package dev.forager.json.internal.source;

import dev.forager.json.internal.bytes.Utf8;
import dev.forager.output.internal.codec.ChunkedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.apache.commons.io.IOUtils;

/**
 * Turns text in another charset into UTF-8. What is malformed stays so, for the decoder to refuse.
 */
public final class Transcoder extends ChunkedInputStream {
  private static final int CHUNK = 16 << 10;
  private static final int NEVER_IN_UTF8 = 0xFF;

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final boolean utf16;
  private final ByteBuffer source = ByteBuffer.allocate(CHUNK);
  private final CharBuffer chars = CharBuffer.allocate(CHUNK);
  private final byte[] utf8 = new byte[3 * CHUNK + 3];
  private boolean sourceEnded;
  private long consumed;
  private long produced;

  Transcoder(InputStream in, Charset charset) {
    super(in);
    this.in = in;
    decoder = charset.newDecoder();
    utf16 = charset.name().startsWith("UTF-16");
    source.limit(0);
  }

  public static byte[] toUtf8(byte[] text, int length, Charset charset) throws IOException {
    return IOUtils.toByteArray(new Transcoder(new ByteArrayInputStream(text, 0, length), charset));
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    return transcode(CHUNK);
  }

  /** Discards output up to an offset, and returns the offset in the source that it came from. */
  long sourceOffsetOf(long offset) throws IOException {
    while (produced < offset) {
      if (transcode((int) Math.max(1, Math.min(CHUNK, (offset - produced) / 3))) == null) {
        break;
      }
    }
    return consumed;
  }

  private ByteBuffer transcode(int maxChars) throws IOException {
    int start = source.position();
    chars.clear().limit(maxChars);
    CoderResult result = decoder.decode(source, chars, sourceEnded);
    if (result.isOverflow() && chars.position() == 0) {
      // A surrogate pair comes whole or not at all.
      chars.limit(2);
      result = decoder.decode(source, chars, sourceEnded);
    }
    int length = encode();
    if (result.isError() && length == 0) {
      length = passMalformed();
    }
    consumed += source.position() - start;
    produced += length;
    if (result.isUnderflow() && length == 0) {
      if (sourceEnded) {
        return null;
      }
      refill();
    }
    return ByteBuffer.wrap(utf8, 0, length);
  }

  private int encode() {
    int length = 0;
    for (int i = 0; i < chars.position(); ) {
      int codePoint = Character.codePointAt(chars.array(), i, chars.position());
      length = Utf8.put(codePoint, utf8, length);
      i += Character.charCount(codePoint);
    }
    return length;
  }

  /** Passes as little as it can, since what the charset reports may include a closing quote. */
  private int passMalformed() {
    if (utf16 && source.remaining() >= 2) {
      source.position(source.position() + 2);
      return Utf8.put(Utf8.REPLACEMENT, utf8, 0);
    }
    source.position(source.position() + 1);
    utf8[0] = (byte) NEVER_IN_UTF8;
    return 1;
  }

  private void refill() throws IOException {
    source.compact();
    int count = in.read(source.array(), source.position(), source.remaining());
    sourceEnded = count < 0;
    source.position(source.position() + Math.max(count, 0)).flip();
  }
}
