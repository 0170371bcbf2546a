package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.JsonTable;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Decodes records into the columns that a query reads, and checks the syntax of all the rest. */
public final class RecordDecoder {
  private final DecodingState decoding;
  private final Batch batch;
  private final PositionalKeys positionalKeys;
  private final ObjectDecoder object;

  public RecordDecoder(JsonTable table, Projection projection, int capacity) {
    batch = new Batch(table.row(), projection, capacity);
    decoding =
        new DecodingState(
            batch.heap(), new EntryBudget(table.files().maxRecordBytes()), table.mismatchIsNull());
    positionalKeys = new PositionalKeys(decoding);
    Decoder[] readers = new Decoder[table.columns().size()];
    Decoders decoders = new Decoders(decoding, table);
    for (int i = 0; i < readers.length; i++) {

      if (projection.reads(i)) {

        readers[i] =
            decoders.of(
                new DecodedColumn(table.columns().get(i).name(), batch.column(i)),
                projection.within(i));
      }
    }
    object = new ObjectDecoder(decoding, "", table.keys(), members(table, readers));
  }

  private Map<String, KeyHandler> members(JsonTable table, Decoder[] readers) {
    int[] positions =
        IntStream.range(0, readers.length).filter(i -> !table.badRows().isColumn(i)).toArray();
    KeyPathNode record = new KeyPathNode(decoding, table.keys(), "");
    for (int i : positions) {
      List<Step> path = table.keys().pathOf(table.columns().get(i).name());
      if (readers[i] == null) {
        record.toKey(path.get(0).key());
      } else {
        record.follow(path).readWith(readers[i]);
      }
    }
    Map<String, KeyHandler> members = record.members();
    for (int i : positions) {
      KeyHandler named =
          members.get(
              table
                  .keys()
                  .canonical(table.keys().pathOf(table.columns().get(i).name()).get(0).key()));
      if (!members.containsKey(PositionalKeys.keyOf(i))) {
        members.put(
            PositionalKeys.keyOf(i),
            readers[i] == null ? null : positionalKeys.member(readers[i], named));
      }
    }
    return members;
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

  /**
   * Decodes the object at {@code at} of the text that the {@linkplain #scanner scanner} has been
   * started on, and returns an index as the scanner does. After a fault or a {@linkplain
   * #takeMismatch mismatch} the row is NULL throughout.
   */
  public int decode(int at, int row) {
    decoding.entries.startRecord();
    int end = object.decode(at, row);
    if (positionalKeys.anyFound()) {
      if (end >= 0) {
        positionalKeys.decodeFound(object, row);
      }
      positionalKeys.forget();
    }
    if (end < 0 || decoding.mismatch != null) {
      batch.clear(row);
    }
    if (end < 0) {
      decoding.mismatch = null;
    }
    return end;
  }

  /** Returns, once, the first value that did not fit in the record just decoded; else null. */
  public TypeMismatch takeMismatch() {
    return decoding.takeMismatch();
  }

  /** Whether any key so far has belonged to a declared column, read or not. */
  public boolean matchedAnyKey() {
    return object.matchedAnyKey();
  }
}
