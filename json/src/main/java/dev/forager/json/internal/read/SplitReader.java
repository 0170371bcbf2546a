package dev.forager.json.internal.read;

import dev.forager.core.internal.bytes.Utf8;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.json.internal.badrow.BadRowHandler;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.engine.BadRecordException;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.frame.ReadBuffer;
import dev.forager.json.internal.frame.RecordFramer;
import dev.forager.json.internal.frame.RecordLayout;
import dev.forager.json.internal.frame.TooLongException;
import dev.forager.json.internal.source.SplitText;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Reads the rows of one split into columns, for any engine.
 *
 * <p>An engine may split any file. Where the table or the file's first bytes forbid it, the first
 * split reads the whole file and the others read nothing.
 */
public final class SplitReader implements BatchReader {
  private static final int SMALLEST_BUFFER_BYTES = 64 << 10;

  /** A batch ends early once the entries of its arrays and maps take this much. */
  private static final int BATCH_ENTRY_BYTES = 8 << 20;

  private final FileRange split;
  private final JsonTable table;
  private final ReadLog log;
  private final int capacity;
  private final RecordDecoder decoder;
  private final ReadBuffer window;
  private final BadRowHandler badRows;

  private SplitText text;
  private RecordFramer framer;
  private boolean ended;
  private boolean sawRow;

  SplitReader(FileRange split, JsonScan scan, int capacity, ReadLog log) {
    this.split = split;
    this.table = scan.table;
    this.log = log;
    this.capacity = capacity;
    decoder = new RecordDecoder(table, scan.projection, capacity);
    window =
        new ReadBuffer(
            (int)
                Math.min(
                    scan.bufferBytes, Math.max(SMALLEST_BUFFER_BYTES, split.end() - split.start())),
            table.files().maxRecordBytes());
    badRows =
        new BadRowHandler(
            split.file(),
            table,
            decoder,
            scan.settings,
            log,
            rejection -> text.offsetInFile(window.offsetOf(rejection.from)));
  }

  /** Its values are good until the next read. */
  public Batch batch() {
    return decoder.batch();
  }

  @Override
  public int read() throws IOException {
    try {
      if (framer == null && !ended) {
        ended = !open();
      }
      int rows = ended ? 0 : readRows();
      batch().setSize(rows);
      return rows;
    } catch (BadRecordException e) {
      throw e;
    } catch (TooLongException e) {
      throw new IOException(
          cannotRead() + " at offset " + text.offsetInFile(e.offset()) + ": " + e.getMessage());
    } catch (IOException e) {
      // Hive's logs and clients show the innermost cause, which would not name the file.
      IOException failure = new IOException(cannotRead() + ": " + e.getMessage());
      failure.addSuppressed(e);
      throw failure;
    }
  }

  /** How far reading has come: in the file if it is plain UTF-8, and else in its text. */
  public long position() {
    return split.start() + window.offset();
  }

  public long positionOfLastRow() {
    return split.start() + framer.offsetOfLastRecord();
  }

  /** In the decompressed file. That is costly for another charset and in a later bzip2 split. */
  public long offsetInFileOfLastRow() throws IOException {
    return text.offsetInFile(framer.offsetOfLastRecord());
  }

  /** For a reader of one row at a time, until its next read. */
  public String textOfLastRow() {
    long origin = window.offsetOf(0);
    return Utf8.decode(
        window.bytes(),
        (int) (framer.offsetOfLastRecord() - origin),
        (int) (window.offset() - origin));
  }

  /** The memory of its buffer and its columns. */
  public long retainedBytes() {
    return window.bytes().length + batch().retainedBytes();
  }

  public float progress() {
    return ended
        ? 1
        : text == null
            ? 0
            : Math.min(
                1, (float) text.storedBytesRead() / Math.max(1, split.end() - split.start()));
  }

  @Override
  public void close() throws IOException {
    ended = true;
    badRows.report();
    if (text != null) {
      text.close();
      text = null;
    }
  }

  private int readRows() throws IOException {
    reset();
    int rows = 0;
    long fullAt = decoder.entries().spent() + BATCH_ENTRY_BYTES;
    while (rows < capacity && !ended && (rows == 0 || decoder.entries().spent() < fullAt)) {
      RecordFramer.Step step = framer.next(rows);
      if (step == RecordFramer.Step.ROW) {
        rows++;
        sawRow = true;
      } else if (step == RecordFramer.Step.BAD_RECORD) {
        rows += badRows.handle(framer.rejection(), window.bytes(), rows) ? 1 : 0;
      } else if (step == RecordFramer.Step.END) {
        finish();
      } else if (step == RecordFramer.Step.NEEDS_INPUT) {
        // Rows refer into the window, so they leave before it moves. That also bounds their size.
        if (rows > 0) {
          break;
        }
        window.refill();
        reset();
      }
    }
    return rows;
  }

  private void reset() {
    if (capacity == 1) {
      // This is cheaper, and no other row can have been touched.
      batch().clear(0);
      batch().heap().setLength(0);
    } else {
      batch().reset();
    }
  }

  private void finish() {
    ended = true;
    badRows.report();
    if (sawRow && split.start() == 0 && !decoder.matchedAnyKey()) {
      log.warn(
          "No key in "
              + Excerpts.printable(split.file())
              + " matches any column, so its rows are all NULL. Check the column names, "
              + JsonProperties.MAPPING.name()
              + "* and "
              + JsonProperties.ROOT
              + ".");
    }
  }

  /** Returns false if the split has no rows. */
  private boolean open() throws IOException {
    FileOptions options = table.files();
    boolean first = split.start() == 0;
    if (!first && !options.allowsSplitting()) {
      return false;
    }
    text = SplitText.ofStart(first ? split : split.before(), options.charset());
    if (!first && !text.isSplittable()) {
      return false;
    }
    window.open(options.footerLines() == 0 ? text.stream() : withoutFooter(text.stream(), options));
    for (int line = 0; line < options.headerLines(); line++) {
      if (!window.skipLine()) {
        return false;
      }
    }
    framer = new RecordFramer(window, table, decoder);
    if (framer.detectLayout() != RecordLayout.LINES
        || !options.allowsSplitting()
        || !text.isSplittable()) {
      return first;
    }
    if (!first) {
      try (SplitText start = text) {
        text = start.openLater(split);
      }
      window.open(text.stream());
      framer = new RecordFramer(window, table, decoder);
    }
    framer.stopAt(text::splitLength);
    // A line belongs to the split that holds the line end before it.
    return first || window.skipToLineEnd(text::splitLength);
  }

  /** Finds the footer in a pass of its own, since lines may be too long to hold back. */
  private InputStream withoutFooter(InputStream whole, FileOptions options) throws IOException {
    long[] lineStarts = new long[options.footerLines()];
    int next = 0;
    try (SplitText again = SplitText.ofStart(split, options.charset())) {
      window.open(again.stream());
      for (long start = 0; window.skipLine(); start = window.offset()) {
        lineStarts[next] = start;
        next = (next + 1) % lineStarts.length;
      }
    }
    return BoundedInputStream.builder().setInputStream(whole).setMaxCount(lineStarts[next]).get();
  }

  private String cannotRead() {
    return "Cannot read " + Excerpts.printable(split.file());
  }
}
