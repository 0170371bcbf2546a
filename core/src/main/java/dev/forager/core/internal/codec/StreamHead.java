package dev.forager.core.internal.codec;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/** Looks at the first bytes of a stream. */
public final class StreamHead {
  private StreamHead() {}

  /** Up to {@code count} bytes, left unconsumed. */
  public static byte[] peek(BufferedInputStream in, int count) throws IOException {
    byte[] head = new byte[count];
    in.mark(count);
    int length = IOUtils.read(in, head);
    in.reset();
    return Arrays.copyOf(head, length);
  }
}
