package dev.forager.json.internal.encode;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes the records of a table with paths or shared keys. Two columns may then claim one place, so
 * each record is read back, and refused unless every column keeps its value.
 */
final class MergingEncoder {
  private final JsonTable table;
  private final ByteBuilder out;
  private final boolean[] writesNull;
  private final RecordTree tree;
  private final ValueInspector inspector;
  private final List<Function<Object, ByteBuilder>> given;
  private final List<Function<Object, ByteBuilder>> readBack;
  private final RecordDecoder decoder;

  MergingEncoder(JsonTable table, ValueInspector inspector, JsonWriter writer) {
    this.table = table;
    this.inspector = inspector;
    out = writer.out();
    writesNull = new boolean[table.columns().size()];
    for (int i = 0; i < writesNull.length; i++) {
      // Spelling out a NULL inside another column's value would change that value.
      String name = table.columns().get(i).name();
      writesNull[i] =
          table.writesNulls()
              && table.columns().stream()
                  .noneMatch(outer -> table.keys().liesInside(name, outer.name()));
    }
    tree = new RecordTree(table.keys(), writer);
    decoder = new RecordDecoder(table, Projection.ALL, 1);
    given = encoders(inspector::part);
    readBack = encoders(position -> new ColumnInspector(decoder.batch().column(position)));
  }

  void write(Object row) {
    List<byte[]> values = texts(given, inspector.itemsOf(row));
    for (int i = 0; i < values.size(); i++) {
      if (!table.badRows().isColumn(i) && (writesNull[i] || values.get(i)[0] != 'n')) {
        tree.put(table.keys().pathOf(table.columns().get(i).name()), values.get(i));
      }
    }
    int start = out.length();
    tree.flush();
    verify(start, values);
  }

  private void verify(int start, List<byte[]> values) {
    byte[] record = new byte[out.length() - start + JsonScanner.PADDING];
    System.arraycopy(out.bytes(), start, record, 0, out.length() - start);
    decoder.batch().reset();
    decoder.scanner().start(record, false);
    decoder.decode(0, 0);
    TypeMismatch mismatch = decoder.takeMismatch();
    if (mismatch != null) {
      throw conflict(mismatch.path);
    }
    List<byte[]> read =
        texts(
            readBack,
            decoder.batch().columns().stream()
                .map(column -> ColumnInspector.valueAt(column, 0))
                .collect(toList()));
    for (int i = 0; i < values.size(); i++) {
      if (!table.badRows().isColumn(i) && !Arrays.equals(values.get(i), read.get(i))) {
        throw conflict(table.columns().get(i).name());
      }
    }
  }

  private static UnwritableException conflict(String column) {
    return new UnwritableException(
            "a path or mapping gives it the same place in the record as another column, and their values disagree")
        .within(column);
  }

  private List<Function<Object, ByteBuilder>> encoders(IntFunction<ValueInspector> inspectors) {
    return IntStream.range(0, table.columns().size())
        .mapToObj(i -> ValueEncoders.textOf(table, table.row().part(i), inspectors.apply(i)))
        .collect(toList());
  }

  /** The JSON text of each column of a row. */
  private List<byte[]> texts(List<Function<Object, ByteBuilder>> encoders, List<?> row) {
    List<byte[]> texts = new ArrayList<>();
    for (int i = 0; i < encoders.size(); i++) {
      try {
        texts.add(encoders.get(i).apply(i < row.size() ? row.get(i) : null).toArray());
      } catch (UnwritableException e) {
        throw e.within(table.columns().get(i).name());
      }
    }
    return texts;
  }
}
