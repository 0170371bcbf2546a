package dev.forager.json.internal.decode;

import dev.forager.json.internal.column.Column;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Projection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Decodes records into the columns that a query reads, and checks the syntax of all the rest. */
public final class RecordDecoder {
  private final Decoding decoding;
  private final Column[] columns;
  private final PositionalKeys positionalKeys;
  private final ObjectDecoder object;

  public RecordDecoder(JsonTable table, Projection projection, int capacity) {
    decoding = new Decoding(table.mismatchIsNull());
    columns = new Column[table.columns().size()];
    positionalKeys = new PositionalKeys(decoding);
    Decoder[] readers = new Decoder[columns.length];
    Decoders decoders = new Decoders(decoding, table);
    for (int i = 0; i < columns.length; i++) {
      Field field = table.columns().get(i);
      if (projection.reads(i)) {
        columns[i] = Column.of(field.type(), capacity);
        readers[i] =
            decoders.of(
                new Destination(field.name(), field.type(), columns[i]), projection.within(i));
      }
    }
    object = new ObjectDecoder(decoding, "", table.keys(), members(table, readers));
  }

  private Map<String, Member> members(JsonTable table, Decoder[] readers) {
    int[] positions =
        IntStream.range(0, readers.length).filter(i -> !table.badRows().isColumn(i)).toArray();
    Route record = new Route(decoding, table.keys(), "");
    for (int i : positions) {
      List<Step> path = table.keys().pathOf(table.columns().get(i).name());
      if (readers[i] == null) {
        record.toKey(path.get(0).key());
      } else {
        record.follow(path).readWith(readers[i]);
      }
    }
    Map<String, Member> members = record.members();
    for (int i : positions) {
      Member named =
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

  /** The decoded values of a column, or null if it is not read. */
  public Column column(int position) {
    return columns[position];
  }

  /**
   * Decodes the object at {@code at} of the text that the {@linkplain #scanner scanner} has been
   * started on, and returns an index as the scanner does. After a fault or a {@linkplain
   * #takeMismatch mismatch} the row is NULL throughout.
   */
  public int decode(int at, int row) {
    int end = object.decode(at, row);
    if (positionalKeys.anyFound()) {
      if (end >= 0) {
        positionalKeys.decodeFound(object, row);
      }
      positionalKeys.forget();
    }
    if (end < 0 || decoding.mismatch != null) {
      clear(row);
    }
    if (end < 0) {
      decoding.mismatch = null;
    }
    return end;
  }

  /** Returns, once, the first value that did not fit in the record just decoded; else null. */
  public Mismatch takeMismatch() {
    return decoding.takeMismatch();
  }

  /** Whether any key so far has belonged to a declared column, read or not. */
  public boolean matchedAnyKey() {
    return object.matchedAnyKey();
  }

  /** Makes every row NULL. */
  public void reset() {
    for (Column column : columns) {
      if (column != null) {
        column.reset();
      }
    }
    decoding.heap.setLength(0);
  }

  /** A cheaper {@link #reset} for when no row but the first has been touched. */
  public void resetFirstRow() {
    clear(0);
    decoding.heap.setLength(0);
  }

  private void clear(int row) {
    for (Column column : columns) {
      if (column != null) {
        column.clear(row);
      }
    }
  }
}
