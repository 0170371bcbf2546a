package dev.forager.output.internal;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the lines of one file. */
public final class LineWriter implements Closeable {
  private final OutputStream out;
  private final int lineEnd;
  private final long footerLines;
  private boolean closed;

  LineWriter(OutputStream out, int lineEnd, long headerLines, long footerLines) throws IOException {
    this.out = out;
    this.lineEnd = lineEnd;
    this.footerLines = footerLines;
    writeBlankLines(headerLines);
  }

  public void write(byte[] line, int length) throws IOException {
    out.write(line, 0, length);
    out.write(lineEnd);
  }

  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      try (OutputStream file = out) {
        writeBlankLines(footerLines);
        file.flush();
      }
    }
  }

  private void writeBlankLines(long count) throws IOException {
    for (long i = 0; i < count; i++) {
      out.write(lineEnd);
    }
  }
}
