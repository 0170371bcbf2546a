package dev.forager.json.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.codec.ChunkedInputStream;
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
 * Turns text in another charset into UTF-8. A Reader would not do: it cannot pass bad bytes on for
 * the decoder to refuse, may swallow the quote after them, and does not tell where in the file a
 * character was.
 */
public final class Transcoder extends ChunkedInputStream {
  private static final int CHUNK = 16 << 10;
  private static final byte[] NEVER_IN_UTF8 = {(byte) 0xFF};

  private final InputStream in;
  private final CharsetDecoder decoder;

  private final ByteBuffer source = ByteBuffer.allocate(CHUNK);
  private final CharBuffer chars = CharBuffer.allocate(CHUNK);

  private boolean sourceEnded;
  private long consumed;
  private long produced;

  Transcoder(InputStream in, Charset charset) {
    super(in);
    this.in = in;
    decoder = charset.newDecoder();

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
    chars.flip();
    ByteBuffer utf8 =
        result.isError() && !chars.hasRemaining() ? passMalformed() : UTF_8.encode(chars);
    consumed += source.position() - start;
    produced += utf8.remaining();
    if (result.isUnderflow() && !utf8.hasRemaining()) {
      if (sourceEnded) {
        return null;
      }
      refill();
    }
    return utf8;
  }

  /** Passes as little as it can, since what the charset reports may include a closing quote. */
  private ByteBuffer passMalformed() {
    boolean isHalfAPair = decoder.charset().name().startsWith("UTF-16") && source.remaining() >= 2;
    source.position(source.position() + (isHalfAPair ? 2 : 1));
    return isHalfAPair ? UTF_8.encode(decoder.replacement()) : ByteBuffer.wrap(NEVER_IN_UTF8);
  }

  private void refill() throws IOException {
    source.compact();
    int count = in.read(source.array(), source.position(), source.remaining());
    sourceEnded = count < 0;
    source.position(source.position() + Math.max(count, 0)).flip();
  }
}
