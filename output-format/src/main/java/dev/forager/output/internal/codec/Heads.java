package dev.forager.output.internal.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import org.apache.commons.io.IOUtils;

/** Looks at the first bytes of a stream. */
public final class Heads {
  private Heads() {}

  /** Up to {@code count} bytes, one character each, left unconsumed. */
  public static String peek(BufferedInputStream in, int count) throws IOException {
    byte[] head = new byte[count];
    in.mark(count);
    int length = IOUtils.read(in, head);
    in.reset();
    return new String(head, 0, length, ISO_8859_1);
  }
}
