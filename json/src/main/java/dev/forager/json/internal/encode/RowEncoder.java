package dev.forager.json.internal.encode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.table.JsonTable;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the rows of one inspector as lines that the table reads back equal. */
public final class RowEncoder {
  private final JsonTable table;
  private final ByteBuilder out;
  private final Consumer<Object> record;
  private final Optional<byte[]> rootKey;

  public RowEncoder(JsonTable table, ValueInspector inspector) {
    this.table = table;
    JsonWriter writer = new JsonWriter(table);
    out = writer.out();
    rootKey = table.files().root().map(writer::keyText);
    record =
        table.keys().hasPaths() || sharesKeys(table.row())
            ? new MergingEncoder(table, inspector, writer)::write
            : new ValueEncoders(table, writer)
                .object(table.row(), inspector, position -> !table.badRows().isColumn(position));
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
    record.accept(row);
    if (out.length() - start > table.files().maxRecordBytes()) {
      throw new UnwritableException(
          "the row takes "
              + (out.length() - start)
              + " bytes, more than "
              + JsonProperties.MAX_RECORD_BYTES
              + " lets the table read");
    }
    if (rootKey.isPresent()) {
      out.append(']');
      out.append('}');
    }
    return out;
  }

  private boolean sharesKeys(ColumnType type) {
    long keys =
        type.fields().stream()
            .map(field -> table.keys().canonical(table.keys().keyOf(field.name())))
            .distinct()
            .count();
    return (type.kind() == ColumnType.Kind.STRUCT && keys < type.fields().size())
        || type.fields().stream().anyMatch(field -> sharesKeys(field.type()));
  }
}
