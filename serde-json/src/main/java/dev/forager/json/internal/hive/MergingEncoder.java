package dev.forager.json.internal.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.decode.Mismatch;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.encode.JsonWriter;
import dev.forager.json.internal.encode.RecordTree;
import dev.forager.json.internal.encode.UnwritableException;
import dev.forager.json.internal.hive.ValueEncoders.Encoder;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Projection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/**
 * Writes the records of a table with paths or shared keys. Two columns may then claim one place, so
 * each record is read back, and refused unless every column keeps its value.
 */
final class MergingEncoder implements Encoder {
  private final JsonTable table;
  private final ByteBuilder out;
  private final boolean[] writesNull;
  private final RecordTree tree;
  private final ColumnTexts given;
  private final ColumnTexts readBack;
  private final RecordDecoder decoder;
  private final WritableRow decoded;

  MergingEncoder(HiveTable hiveTable, StructObjectInspector inspector, JsonWriter writer) {
    table = hiveTable.json();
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
    given = new ColumnTexts(inspector);
    readBack = new ColumnTexts(hiveTable.inspector());
    decoder = new RecordDecoder(table, Projection.ALL, 1);
    decoded = new WritableRow(hiveTable, decoder::column);
  }

  @Override
  public void write(Object row) {
    List<byte[]> values = given.of(row);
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
    decoder.reset();
    decoder.scanner().start(record, false);
    decoder.decode(0, 0);
    Mismatch mismatch = decoder.takeMismatch();
    if (mismatch != null) {
      throw conflict(mismatch.path);
    }
    List<byte[]> read = readBack.of(decoded.get());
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

  /** Gives the JSON text of each column of a row. */
  private final class ColumnTexts {
    private final StructObjectInspector inspector;
    private final JsonWriter writer = new JsonWriter(!table.files().charset().equals(UTF_8));
    private final List<Encoder> encoders = new ArrayList<>();

    ColumnTexts(StructObjectInspector inspector) {
      this.inspector = inspector;
      ValueEncoders factory = new ValueEncoders(table, writer);
      for (int i = 0; i < table.columns().size(); i++) {
        encoders.add(
            factory.of(
                table.columns().get(i).type(),
                inspector.getAllStructFieldRefs().get(i).getFieldObjectInspector()));
      }
    }

    List<byte[]> of(Object row) {
      List<byte[]> texts = new ArrayList<>();
      for (int i = 0; i < encoders.size(); i++) {
        writer.out().setLength(0);
        try {
          encoders
              .get(i)
              .write(inspector.getStructFieldData(row, inspector.getAllStructFieldRefs().get(i)));
        } catch (UnwritableException e) {
          throw e.within(table.columns().get(i).name());
        }
        texts.add(writer.out().toArray());
      }
      return texts;
    }
  }
}
