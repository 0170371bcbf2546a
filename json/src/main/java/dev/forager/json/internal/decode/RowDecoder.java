package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.JsonTable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Fills the columns that lie in a record itself, be it an object or an array. */
final class RowDecoder extends Decoder {
  private final JsonTable table;
  private final Batch batch;
  private final PositionalKeys positionalKeys;
  private final ObjectDecoder object;
  private final Decoder array;

  /** Those that take a second look at the whole record. */
  private final Decoder[] ofWholeRecord;

  private boolean sawArray;

  RowDecoder(DecodingState decoding, JsonTable table, Projection projection, Batch batch) {
    super(decoding);
    this.table = table;
    this.batch = batch;
    positionalKeys = new PositionalKeys(decoding);
    Decoder[] readers = new Decoder[table.columns().size()];
    Decoders decoders = new Decoders(decoding, table);
    table.columnsFrom(Origin.NAME, Origin.PATH, Origin.RECORD).stream()
        .filter(projection::reads)
        .forEach(i -> readers[i] = decoders.ofColumn(i, batch, projection));
    Map<String, KeyHandler> members =
        table.files().rows() == FileOptions.Rows.ARRAYS ? Collections.emptyMap() : members(readers);
    object = new ObjectDecoder(decoding, "", table.keys(), members);
    array = table.files().rows() == FileOptions.Rows.OBJECTS ? null : elements(readers);
    ofWholeRecord =
        table.columnsFrom(Origin.RECORD, Origin.REST).stream()
            .filter(projection::reads)
            .map(i -> readers[i] != null ? readers[i] : rest(i, members.keySet()))
            .toArray(Decoder[]::new);
  }

  private Map<String, KeyHandler> members(Decoder[] readers) {
    List<Integer> positions = table.columnsFrom(Origin.NAME, Origin.PATH);
    KeyPathNode record = new KeyPathNode(decoding, table.keys(), "");
    for (int i : positions) {
      List<Step> path = table.placeOf(i).steps();
      if (readers[i] == null) {
        record.toKey(path.get(0).key());
      } else {
        record.follow(path).readWith(readers[i]);
      }
    }
    Map<String, KeyHandler> members = record.members();
    for (int i : positions) {
      KeyHandler named = members.get(table.keys().canonical(table.placeOf(i).steps().get(0).key()));
      if (!members.containsKey(PositionalKeys.keyOf(i))) {
        members.put(
            PositionalKeys.keyOf(i),
            readers[i] == null ? null : positionalKeys.member(readers[i], named));
      }
    }
    return members;
  }

  private Decoder elements(Decoder[] readers) {
    KeyPathNode record = new KeyPathNode(decoding, table.keys(), "");
    for (int i : table.columnsFrom(Origin.NAME, Origin.PATH)) {
      List<Step> path = table.stepsInArray(i);
      if (readers[i] != null && !path.get(0).isKey()) {
        record.follow(path).readWith(readers[i]);
      }
    }
    return record.isRead() ? record.decoder() : new IndexDecoder(decoding, new Decoder[0]);
  }

  private Decoder rest(int position, Set<String> takenKeys) {
    return new RestDecoder(
        decoding,
        new DecodedColumn(table.columns().get(position).name(), batch.column(position)),
        table.keys(),
        takenKeys);
  }

  @Override
  int decode(int at, int row) {
    int end;
    if (array != null && scanner.bytes()[at] == '[') {
      sawArray = true;
      end = array.decode(at, row);
    } else {
      end = object.decode(at, row);
    }
    if (positionalKeys.anyFound()) {
      if (end >= 0) {
        positionalKeys.decodeFound(object, row);
      }
      positionalKeys.forget();
    }
    for (int i = 0; i < ofWholeRecord.length && end >= 0 && decoding.mismatch == null; i++) {
      ofWholeRecord[i].decode(at, row);
    }
    return end;
  }

  @Override
  void clear(int row) {
    batch.clear(row);
  }

  /** Whether any record so far has had something for a declared column, read or not. */
  boolean matchedAnything() {
    return sawArray || object.matchedAnyKey();
  }
}
