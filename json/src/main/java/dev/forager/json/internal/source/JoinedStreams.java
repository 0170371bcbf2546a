package dev.forager.json.internal.source;

import dev.forager.core.internal.codec.ChunkedInputStream;
import dev.forager.core.internal.codec.StreamHead;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.commons.io.function.IOUnaryOperator;

/** Reads all of a file's members through a reader that stops at the end of one. */
final class JoinedStreams extends ChunkedInputStream {
  private final BufferedInputStream source;
  private final IOUnaryOperator<InputStream> openMember;
  private final byte[] chunk = new byte[64 << 10];
  private InputStream member;

  JoinedStreams(BufferedInputStream source, IOUnaryOperator<InputStream> openMember)
      throws IOException {
    super(source);
    this.source = source;
    this.openMember = openMember;
    member = openMember.apply(source);
  }

  @Override
  protected ByteBuffer nextChunk() throws IOException {
    int length = member.read(chunk, 0, chunk.length);
    if (length >= 0) {
      return ByteBuffer.wrap(chunk, 0, length);
    }
    if (StreamHead.peek(source, 1).length == 0) {
      return null;
    }
    member = openMember.apply(source);
    return ByteBuffer.allocate(0);
  }
}
