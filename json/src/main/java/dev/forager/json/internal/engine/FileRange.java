package dev.forager.json.internal.engine;

import java.io.IOException;
import java.io.InputStream;

/** A range of a file's stored bytes, in whichever file system an engine uses. */
public final class FileRange {
  /** Opens the file at an offset. */
  public interface Opener {
    InputStream open(long offset) throws IOException;
  }

  private final String file;
  private final long start;
  private final long end;
  private final Opener opener;

  public FileRange(String file, long start, long end, Opener opener) {
    this.file = file;
    this.start = start;
    this.end = end;
    this.opener = opener;
  }

  public String file() {
    return file;
  }

  public long start() {
    return start;
  }

  public long end() {
    return end;
  }

  /** The part of the file that lies before this split. */
  public FileRange before() {
    return new FileRange(file, 0, start, opener);
  }

  public InputStream open() throws IOException {
    return opener.open(start);
  }
}
