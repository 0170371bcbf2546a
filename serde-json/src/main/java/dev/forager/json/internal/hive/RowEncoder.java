package dev.forager.json.internal.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.json.internal.bytes.ByteBuilder;
import dev.forager.json.internal.encode.JsonWriter;
import dev.forager.json.internal.encode.UnwritableException;
import dev.forager.json.internal.hive.ValueEncoders.Encoder;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.PropertyNames;
import dev.forager.json.internal.table.Type;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Writes the rows of one inspector as lines that the table reads back equal. */
public final class RowEncoder {
  private final JsonTable table;
  private final ByteBuilder out;
  private final Encoder record;
  private final Optional<byte[]> rootKey;

  public RowEncoder(HiveTable hiveTable, StructObjectInspector inspector) {
    table = hiveTable.json();
    if (inspector.getAllStructFieldRefs().size() < table.columns().size()) {
      throw new UnwritableException("the row has fewer fields than the table has columns");
    }
    JsonWriter writer = new JsonWriter(!table.files().charset().equals(UTF_8));
    out = writer.out();
    rootKey = table.files().root().map(writer::keyText);
    record =
        table.keys().hasPaths() || sharesKeys(Type.struct(table.columns()))
            ? new MergingEncoder(hiveTable, inspector, writer)
            : new ValueEncoders(table, writer)
                .object(
                    table.columns(), inspector, position -> !table.badRows().isColumn(position));
  }

  /**
   * Returns the line without its end, in a buffer that the next call reuses.
   *
   * @throws UnwritableException if the row would not read back equal
   */
  public ByteBuilder encode(Object row) {
    out.setLength(0);
    if (rootKey.isPresent()) {
      out.append('{');
      out.append(rootKey.get());
      out.append('[');
    }
    int start = out.length();
    record.write(row);
    if (out.length() - start > table.files().maxRecordBytes()) {
      throw new UnwritableException(
          "the row takes "
              + (out.length() - start)
              + " bytes, more than "
              + PropertyNames.MAX_RECORD_BYTES
              + " lets the table read");
    }
    if (rootKey.isPresent()) {
      out.append(']');
      out.append('}');
    }
    return out;
  }

  private boolean sharesKeys(Type type) {
    long keys =
        type.fields().stream()
            .map(field -> table.keys().canonical(table.keys().keyOf(field.name())))
            .distinct()
            .count();
    return (type.kind() == Type.Kind.STRUCT && keys < type.fields().size())
        || type.fields().stream().anyMatch(field -> sharesKeys(field.type()));
  }
}
