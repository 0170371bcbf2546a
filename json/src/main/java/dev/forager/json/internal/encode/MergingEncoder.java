package dev.forager.json.internal.encode;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.decode.TypeMismatch;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonPath;
import dev.forager.json.internal.table.JsonTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes the records of a table with paths, shared keys, a rest column or arrays for rows. Two
 * columns may then claim one place, so each record is read back, and refused unless every column
 * keeps its value.
 */
final class MergingEncoder {
  private final JsonTable table;
  private final ByteBuilder out;
  private final Map<Integer, List<JsonPath.Step>> paths = new LinkedHashMap<>();
  private final List<Integer> rest;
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
    boolean isArray = table.files().rows() == FileOptions.Rows.ARRAYS;
    for (int i : table.columnsFrom(Origin.NAME, Origin.PATH)) {
      paths.put(i, isArray ? table.stepsInArray(i) : table.placeOf(i).steps());
    }
    rest = table.columnsFrom(Origin.REST);
    writesNull = new boolean[table.columns().size()];
    // Spelling out a NULL inside another column's value would change that value.
    paths.forEach(
        (i, path) ->
            writesNull[i] =
                table.writesNulls()
                    && paths.values().stream()
                        .noneMatch(outer -> table.keys().liesInside(path, outer)));
    tree = new RecordTree(table.keys(), writer, isArray);
    decoder = new RecordDecoder(table, Projection.ALL, 1);
    given = encoders(inspector::part);
    readBack = encoders(position -> new ColumnInspector(decoder.batch().column(position)));
  }

  void write(Object row) {
    List<byte[]> values = texts(given, inspector.itemsOf(row));
    paths.forEach(
        (i, path) -> {
          if (writesNull[i] || values.get(i)[0] != 'n') {
            tree.put(path, values.get(i));
          }
        });
    int start = out.length();
    tree.flush();
    rest.forEach(i -> appendRest(i, values, start));
    verify(start, values);
  }

  /** Puts a map's members before the record's closing brace. NULL stands for none. */
  private void appendRest(int column, List<byte[]> values, int recordStart) {
    if (values.get(column)[0] == 'n') {
      values.set(column, new byte[] {'{', '}'});
    }
    byte[] map = values.get(column);
    if (map.length > 2 && out.bytes()[recordStart] == '{') {
      out.setLength(out.length() - 1);
      if (out.length() > recordStart + 1) {
        out.append(',');
      }
      out.append(map, 1, map.length);
    }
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
            "a path, a mapping or a key in the rest column gives it the same place in the record as another column, and their values disagree")
        .within(column);
  }

  private List<Function<Object, ByteBuilder>> encoders(IntFunction<ValueInspector> inspectors) {
    return IntStream.range(0, table.columns().size())
        .mapToObj(i -> ValueEncoders.textOf(table, table.columns().get(i), inspectors.apply(i)))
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
