package dev.forager.json.internal.read;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.json.internal.badrow.BadRowHandler;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.engine.BadRecordException;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.filter.EarlyFilter;
import dev.forager.json.internal.frame.FramingStep;
import dev.forager.json.internal.frame.HolderScout;
import dev.forager.json.internal.frame.ReadBuffer;
import dev.forager.json.internal.frame.RecordFramer;
import dev.forager.json.internal.frame.RecordLayout;
import dev.forager.json.internal.frame.UnframableException;
import dev.forager.json.internal.source.SplitText;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Reads the rows of one split into columns, for any engine.
 *
 * <p>An engine may split any file. Where the table or the file's first bytes forbid it, the first
 * split reads the whole file and the others read nothing.
 */
public final class SplitReader implements BatchReader {
  private static final int SMALLEST_BUFFER_BYTES = 64 << 10;

  /** A batch ends early once its rewritten texts and the entries of its lists take this much. */
  private static final int BATCH_ENTRY_BYTES = 8 << 20;

  private final FileRange split;
  private final JsonTable table;
  private final ReadLog log;
  private final int capacity;
  private final EarlyFilter filter;
  private final RecordDecoder decoder;
  private final ReadBuffer window;
  private final BadRowHandler badRows;

  private SplitText text;
  private SplitText scoutText;
  private RecordFramer framer;
  private boolean endsWithSplit;
  private boolean ended;
  private boolean sawRow;
  private boolean filters;

  SplitReader(FileRange split, JsonScan scan, int capacity, ReadLog log) {
    this.split = split;
    this.table = scan.table;
    this.log = log;
    this.capacity = capacity;
    filter = scan.filter;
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
    } catch (UnframableException e) {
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

  /** As strict JSON without wrappers. For a reader of one row at a time, until its next read. */
  public String textOfLastRow() {
    long origin = window.offsetOf(0);
    return decoder.plainTextOf(
        window.bytes(),
        (int) (framer.offsetOfLastRecord() - origin),
        (int) (window.offset() - origin));
  }

  /** The memory of its buffer and its columns. */
  public long retainedBytes() {
    return window.retainedBytes() + batch().retainedBytes();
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
    report();
    SplitText[] texts = {text, scoutText};
    text = null;
    scoutText = null;
    IOUtils.close(texts);
  }

  private int readRows() throws IOException {
    reset();
    int rows = 0;
    long fullAt = decoder.entries().spent() + BATCH_ENTRY_BYTES;
    while (rows < capacity && !ended && (rows == 0 || memoryOfValues() < fullAt)) {
      FramingStep step = framer.next(rows);
      if (step == FramingStep.ROW) {
        rows++;
        sawRow = true;
        // Until a key has matched, the rows must be seen for the warning that none does.
        if (!filters && !decoder.missedAllKeys()) {
          startFiltering();
        }
      } else if (step == FramingStep.BAD_RECORD) {
        rows += badRows.handle(framer.rejection(), window.bytes(), rows) ? 1 : 0;
      } else if (step == FramingStep.END) {
        finish();
      } else if (step == FramingStep.NEEDS_INPUT) {
        // Rows refer into the window, so they leave before it moves. That also bounds their size.
        if (rows > 0) {
          break;
        }
        window.refill();
        noteEndOfSplit();
        reset();
      }
    }
    return rows;
  }

  private void startFiltering() {
    filters = true;
    framer.filterWith(filter);
  }

  private long memoryOfValues() {
    return decoder.entries().spent() + batch().heap().length();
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

  private void report() {
    ended = true;
    badRows.report();
    decoder.takeCuts(split.file()).ifPresent(log::cut);
  }

  private void finish() {
    report();
    if (sawRow && split.start() == 0 && decoder.missedAllKeys()) {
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
    if (!openBody(window, text)) {
      return false;
    }
    framer = new RecordFramer(window, table, decoder);
    if (decoder.surroundings(Origin.HOLDER).isPresent()) {
      framer.lookAheadWith(openScout(options));
    }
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
      startFiltering();
    }
    endsWithSplit = true;
    // A line belongs to the split that holds the last boundary before it.
    boolean hasLines = first || window.skipToBoundary(text::splitLength);
    noteEndOfSplit();
    return hasLines;
  }

  /** In a compressed file, only reading shows where that is. */
  private void noteEndOfSplit() {
    if (endsWithSplit) {
      framer.stopAt(text.splitLength());
    }
  }

  private HolderScout openScout(FileOptions options) throws IOException {
    ReadBuffer ahead = new ReadBuffer(SMALLEST_BUFFER_BYTES, options.maxRecordBytes());
    scoutText = SplitText.ofStart(split, options.charset());
    openBody(ahead, scoutText);
    HolderScout scout = new HolderScout(ahead, table);
    scout.detectLayout();
    return scout;
  }

  /** Opens a window on what lies between header and footer, unless the file ends before it. */
  private boolean openBody(ReadBuffer body, SplitText whole) throws IOException {
    FileOptions options = table.files();
    body.open(
        options.footerLines() == 0 ? whole.stream() : withoutFooter(body, whole.stream(), options));
    for (int line = 0; line < options.headerLines(); line++) {
      if (!body.skipLine()) {
        return false;
      }
    }
    return true;
  }

  /** Finds the footer in a pass of its own, since lines may be too long to hold back. */
  private InputStream withoutFooter(ReadBuffer lines, InputStream whole, FileOptions options)
      throws IOException {
    long[] lineStarts = new long[options.footerLines()];
    int next = 0;
    try (SplitText again = SplitText.ofStart(split, options.charset())) {
      lines.open(again.stream());
      for (long start = 0; lines.skipLine(); start = lines.offset()) {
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
