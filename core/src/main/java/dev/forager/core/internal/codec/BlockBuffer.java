package dev.forager.core.internal.codec;

import java.io.DataInputStream;
import java.io.IOException;

/** A reusable array whose size comes from a file, and so is checked first. */
final class BlockBuffer {
  /** The largest block that lzop writes. Hadoop's are 256 KiB unless configured otherwise. */
  static final int MAX_BYTES = 64 << 20;

  private byte[] bytes = new byte[0];

  byte[] ofSize(int size) throws IOException {
    if (size < 0 || size > MAX_BYTES) {
      throw new IOException("impossible block length " + Integer.toUnsignedString(size));
    }
    if (bytes.length < size) {
      bytes = new byte[size];
    }
    return bytes;
  }

  byte[] read(DataInputStream in, int size) throws IOException {
    in.readFully(ofSize(size), 0, size);
    return bytes;
  }
}
