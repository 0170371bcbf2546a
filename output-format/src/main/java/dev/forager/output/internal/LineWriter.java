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
    writeBlankLines(out, headerLines);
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
        writeBlankLines(file, footerLines);
      }
    }
  }

  private void writeBlankLines(OutputStream file, long count) throws IOException {
    for (long i = 0; i < count; i++) {
      file.write(lineEnd);
    }
  }
}
