package dev.forager.json.internal.decode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.column.ScalarColumn;
import dev.forager.core.internal.column.StructColumn;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.table.JsonTable;
import java.util.Collections;
import java.util.List;

/**
 * The columns of one origin outside the records, such as the keys beside them. Their values are
 * decoded once, and copied into each row that they hold for.
 */
public final class Surroundings {
  private final List<Integer> positions;
  private final Batch values;
  private final DecodingState decoding;
  private final Decoder decoder;

  Surroundings(JsonTable table, Projection projection, List<Integer> positions) {
    this.positions = positions;
    values =
        new Batch(table.row(), Projection.of(table.row(), positions, Collections.emptyList()), 1);
    decoding = new DecodingState(values.heap(), table);
    Decoders decoders = new Decoders(decoding, table);
    KeyPathNode start = new KeyPathNode(decoding, table.keys(), "");
    for (int i : positions) {
      start.follow(table.placeOf(i).steps()).readWith(decoders.ofColumn(i, values, projection));
    }
    decoder = start.decoder();
  }

  /** Takes the well-formed object or array that the columns' steps start from. */
  public void set(ByteBuilder json) {
    values.reset();
    values.heap().append(json);
    decoding.mismatch = null;
    decoding.startRecord();
    decoding.scanner.start(values.heap().bytes(), true);
    decoding.scanner.detourThrough(values.heap());
    decoding.detours.decodeRewritten(0, decoder, 0);
  }

  void copyTo(Batch batch, int row, DecodingState record) {
    record.mismatch = decoding.mismatch;
    if (decoding.cuts > 0) {
      record.cuts += decoding.cuts;
      record.lastCut = decoding.lastCut;
    }
    for (int i = 0; i < positions.size() && record.mismatch == null; i++) {
      copy(values.column(positions.get(i)), 0, batch.column(positions.get(i)), row, record);
    }
  }

  private static void copy(Column from, int source, Column to, int row, DecodingState record) {
    if (from.isNull[source]) {
      return;
    }
    if (from instanceof ListColumn) {
      ListColumn list = (ListColumn) to;
      list.begin(row);
      for (int entry : ((ListColumn) from).entriesAt(source).toArray()) {
        record.entries.spend(list.entryBytes(), "beside the records");
        copyParts(from, entry, to, list.addEntry(row), record);
      }
    } else if (from instanceof StructColumn) {
      to.isNull[row] = false;
      copyParts(from, source, to, row, record);
    } else {
      ((ScalarColumn) from).copyTo(source, (ScalarColumn) to, row, record.heap);
    }
  }

  private static void copyParts(Column from, int source, Column to, int row, DecodingState record) {
    for (int i = 0; i < from.parts.length; i++) {
      copy(from.parts[i], source, to.parts[i], row, record);
    }
  }
}
