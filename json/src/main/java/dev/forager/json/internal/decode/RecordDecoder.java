package dev.forager.json.internal.decode;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.JsonTable;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decodes records into the columns that a query reads, and checks the syntax of all the rest. */
public final class RecordDecoder {
  private final JsonTable table;
  private final DecodingState decoding;
  private final Batch batch;
  private final RowDecoder rows;
  private final TextDecoder[] sourceTexts;
  private final Map<Origin, Surroundings> surroundings = new EnumMap<>(Origin.class);

  /** Whether all that is read lies in the record, as strict JSON without wrappers. */
  private final boolean isPlain;

  private long cuts;
  private String lastCut;

  public RecordDecoder(JsonTable table, Projection projection, int capacity) {
    this.table = table;
    batch = new Batch(table.row(), projection, capacity);
    decoding = new DecodingState(batch.heap(), table);
    rows = new RowDecoder(decoding, table, projection, batch);
    Decoders decoders = new Decoders(decoding, table);
    sourceTexts =
        table.columnsFrom(Origin.SOURCE_TEXT).stream()
            .filter(projection::reads)
            .map(i -> (TextDecoder) decoders.ofColumn(i, batch, projection))
            .toArray(TextDecoder[]::new);
    for (Origin origin : Arrays.asList(Origin.LINE_PREFIX, Origin.HOLDER, Origin.MEMBER_KEY)) {
      List<Integer> read =
          table.columnsFrom(origin).stream().filter(projection::reads).collect(toList());
      if (!read.isEmpty()) {
        surroundings.put(origin, new Surroundings(table, projection, read));
      }
    }
    isPlain =
        sourceTexts.length == 0
            && surroundings.isEmpty()
            && table.wrappers() == JsonTable.Wrappers.NONE
            && !table.files().isLenient();
  }

  public JsonScanner scanner() {
    return decoding.scanner;
  }

  public EntryBudget entries() {
    return decoding.entries;
  }

  public Batch batch() {
    return batch;
  }

  /** Present if a column of that origin is read. They must be set before a record is decoded. */
  public Optional<Surroundings> surroundings(Origin origin) {
    return Optional.ofNullable(surroundings.get(origin));
  }

  /**
   * Decodes the record at {@code at} of the text that the {@linkplain #scanner scanner} has been
   * started on, and returns an index as the scanner does. After a fault or a {@linkplain
   * #takeMismatch mismatch} the row is NULL throughout.
   */
  public int decode(int at, int row) {
    decoding.startRecord();
    int end = isPlain ? rows.decode(at, row) : decodeShaped(at, row);
    if (end < 0 || decoding.mismatch != null) {
      batch.clear(row);
    } else if (decoding.cuts > 0) {
      cuts += decoding.cuts;
      lastCut = decoding.lastCut;
    }
    if (end < 0) {
      decoding.mismatch = null;
    }
    return end;
  }

  private int decodeShaped(int at, int row) {
    int end =
        table.wrappers() == JsonTable.Wrappers.NONE
            ? decodeStrictFirst(at, row)
            : decoding.detours.decodeRewritten(at, rows, row);
    for (int i = 0; i < sourceTexts.length && end >= 0 && decoding.mismatch == null; i++) {
      sourceTexts[i].takeSource(decoding.scanner.bytes(), at, end, row);
    }
    for (Surroundings outside : surroundings.values()) {
      if (end >= 0 && decoding.mismatch == null) {
        outside.copyTo(batch, row, decoding);
      }
    }
    return end;
  }

  /** Most records of a lenient table are strict, and need no rewriting. */
  private int decodeStrictFirst(int at, int row) {
    JsonScanner.Mark start = decoding.scanner.mark();
    int end = rows.decode(at, row);
    if (end >= 0 || !table.files().isLenient()) {
      return end;
    }
    batch.clear(row);
    decoding.mismatch = null;
    decoding.startRecord();
    decoding.scanner.returnTo(start);
    return decoding.detours.decodeRewritten(at, rows, row);
  }

  /** Returns, once, the first value that did not fit in the record just decoded; else null. */
  public TypeMismatch takeMismatch() {
    return decoding.takeMismatch();
  }

  /** Returns, once, what has been cut from the good records so far. */
  public Optional<CutValues> takeCuts(String file) {
    Optional<CutValues> taken =
        cuts == 0 ? Optional.empty() : Optional.of(new CutValues(file, cuts, lastCut));
    cuts = 0;
    return taken;
  }

  /** Whether the records so far have had nothing for the columns, which all expect a key. */
  public boolean missedAllKeys() {
    return !rows.matchedAnything()
        && table.columnsFrom(Origin.RECORD, Origin.SOURCE_TEXT, Origin.REST).isEmpty()
        && (table.columns().isEmpty() || !table.columnsFrom(Origin.NAME, Origin.PATH).isEmpty());
  }

  /** The good record in a range, as strict JSON without wrappers. */
  public String plainTextOf(byte[] bytes, int from, int to) {
    DecodingState own = new DecodingState(new ByteBuilder(), table);
    own.scanner.start(bytes, to, true);
    return own.detours.plainTextOf(from);
  }
}
