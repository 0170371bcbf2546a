package dev.forager.json.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.StructColumn;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.badrow.BadRecord;
import dev.forager.json.internal.badrow.BadRowPolicy;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.frame.FramingStep;
import dev.forager.json.internal.frame.HolderScout;
import dev.forager.json.internal.frame.ReadBuffer;
import dev.forager.json.internal.frame.RecordFramer;
import dev.forager.json.internal.source.Transcoder;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.Optional;

/** Decodes lines that some other reader has cut from a file. Each must give exactly one row. */
public final class LineDecoder {
  private static final int BUFFER_BYTES = 4 << 10;

  private final JsonTable table;
  private final QuerySettings settings;
  private final RecordDecoder decoder;
  private final ReadBuffer window;
  private boolean hasCut;

  public LineDecoder(JsonTable table, QuerySettings settings) {
    this.table = table;
    this.settings = settings;
    // The second row only shows that a line has more than one.
    decoder = new RecordDecoder(table, Projection.ALL, 2);
    window = new ReadBuffer(BUFFER_BYTES, table.files().maxRecordBytes());
  }

  /** The line's values are in row 0. */
  public Batch batch() {
    return decoder.batch();
  }

  public void decode(byte[] line, int length) throws IOException {
    boolean isUtf8 = table.files().charset().equals(UTF_8);
    byte[] text = isUtf8 ? line : Transcoder.toUtf8(line, length, table.files().charset());
    int textLength = isUtf8 ? length : text.length;
    window.load(text, textLength);
    decoder.batch().reset();
    RecordFramer framer = new RecordFramer(window, table, decoder);
    if (decoder.surroundings(Origin.HOLDER).isPresent()) {
      ReadBuffer ahead = new ReadBuffer(0, table.files().maxRecordBytes());
      ahead.load(text, textLength);
      framer.lookAheadWith(new HolderScout(ahead, table));
    }
    int rows = 0;
    for (FramingStep step = framer.next(rows); step != FramingStep.END; step = framer.next(rows)) {
      if (step != FramingStep.MOVED_ON && ++rows > 1) {
        throw needsInputFormat("A line holds more than one record.");
      }
      if (step == FramingStep.BAD_RECORD) {
        handle(new BadRecord(framer.rejection(), window.bytes(), settings.showsText()));
      }
    }
    if (rows == 0) {
      throw needsInputFormat("A line holds no record.");
    }
  }

  /** What the last line lost, if it is the first to be cut. No split ends here to sum them. */
  public Optional<CutValues> takeFirstCuts() {
    Optional<CutValues> cuts =
        decoder
            .takeCuts("one line (later ones go uncounted under this InputFormat)")
            .filter(unused -> !hasCut);
    hasCut |= cuts.isPresent();
    return cuts;
  }

  private void handle(BadRecord record) throws IOException {
    if (BadRowPolicy.of(table, settings) != BadRowPolicy.KEEP) {
      throw needsInputFormat("Bad JSON record: " + record.describe());
    }
    record.keepIn(
        (StructColumn) decoder.batch().column(table.badRows().column().getAsInt()), 0, null, 0);
  }

  private static IOException needsInputFormat(String problem) {
    return new IOException(
        problem
            + " (A SerDe alone cannot drop or add rows, nor name their file: use STORED AS FORAGER_JSON, or the InputFormat dev.forager.json.JsonInputFormat.)");
  }
}
