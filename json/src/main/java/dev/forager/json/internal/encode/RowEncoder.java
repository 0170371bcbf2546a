package dev.forager.json.internal.encode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.syntax.JsonLiteral;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonPath;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.RootPath;
import java.util.List;
import java.util.function.Consumer;

/** Writes the rows of one inspector as lines that the table reads back equal. */
public final class RowEncoder {
  private final JsonTable table;
  private final ByteBuilder out;
  private final Consumer<Object> record;
  private final ByteBuilder beforeRecord = new ByteBuilder();
  private final StringBuilder afterRecord = new StringBuilder();

  /**
   * Prepares to write.
   *
   * @throws UnwritableException if the table can only be read
   */
  public RowEncoder(JsonTable table, ValueInspector inspector) {
    refuseWhatIsOnlyRead(table);
    this.table = table;
    JsonWriter writer = new JsonWriter(table);
    out = writer.out();
    table.files().root().ifPresent(root -> wrapIn(root, writer));
    boolean merges =
        !table.columnsFrom(Origin.PATH, Origin.REST).isEmpty()
            || table.files().rows() == FileOptions.Rows.ARRAYS
            || sharesKeys(table.row());
    record =
        merges
            ? new MergingEncoder(table, inspector, writer)::write
            : new ValueEncoders(table, writer)
                .object(table.row(), inspector, position -> !table.badRows().isColumn(position));
  }

  private static void refuseWhatIsOnlyRead(JsonTable table) {
    if (table.wrappers() != JsonTable.Wrappers.NONE) {
      throw UnwritableException.ofTable(
          JsonProperties.WRAPPERS + " is only taken off, never put on");
    }
    if (table.files().linePrefix().isPresent()) {
      throw UnwritableException.ofTable(
          "no text can be made from the pattern in " + JsonProperties.LINE_PREFIX);
    }
    if (table.files().root().filter(root -> root.memberStep() != RootPath.NO_STEP).isPresent()) {
      throw UnwritableException.ofTable(
          "the .* in " + JsonProperties.ROOT + " needs a different key for each record");
    }
    List<Integer> around = table.columnsFrom(Origin.RECORD, Origin.SOURCE_TEXT, Origin.HOLDER);
    if (!around.isEmpty()) {
      throw UnwritableException.ofTable(
          JsonProperties.PATH.name()
              + table.columns().get(around.get(0)).name()
              + " makes that column the whole record or a key beside it");
    }
  }

  /** Each line is a document of one record. */
  private void wrapIn(RootPath root, JsonWriter writer) {
    for (JsonPath.Step step : root.steps()) {
      beforeRecord.append(step.isKey() ? '{' : '[');
      afterRecord.insert(0, step.isKey() ? '}' : ']');
      if (step.isKey()) {
        beforeRecord.append(writer.keyText(step.key()));
      }
      for (int i = 0; i < step.index(); i++) {
        JsonLiteral.NULL.appendTo(beforeRecord);
        beforeRecord.append(',');
      }
    }
    if (!root.endsInWildcard()) {
      beforeRecord.append('[');
      afterRecord.insert(0, ']');
    }
  }

  /**
   * Returns the line without its end, in a buffer that the next call reuses.
   *
   * @throws UnwritableException if the row would not read back equal
   */
  public ByteBuilder encode(Object row) {
    out.setLength(0);
    out.append(beforeRecord);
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
    for (int i = 0; i < afterRecord.length(); i++) {
      out.append(afterRecord.charAt(i));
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
