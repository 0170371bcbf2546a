package dev.forager.iceberg.internal;

import static java.util.stream.Collectors.toMap;

import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import dev.forager.lake.internal.vector.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.types.Types.StructType;

/** The columns of an ORC or Avro file, copied from the records that Iceberg decodes. */
final class RecordColumns implements FileColumns {
  private final Set<Integer> fieldIds;
  private final List<ObjIntConsumer<Record>> columns = new ArrayList<>();
  private final CloseableIterable<Record> file;
  private final long[] positions = new long[Batch.CAPACITY];
  private Iterator<Record> records;

  RecordColumns(
      FileScanTask range,
      Piece piece,
      TableFiles files,
      Scan scan,
      Match<NestedField> table,
      Batch batch)
      throws IOException {
    Map<Integer, Type> wanted =
        batch.targets().keySet().stream()
            .flatMap(index -> table.parts().get(index).all())
            .filter(Match::isStored)
            .map(part -> part.stored().source())
            .collect(toMap(NestedField::fieldId, NestedField::type));
    RecordFile stored = new RecordFile(range.file(), wanted, piece, files);
    StructType type = stored.recordType();
    fieldIds = TypeUtil.indexById(type).keySet();
    batch
        .targets()
        .forEach(
            (index, target) ->
                field(table.parts().get(index), type, target).ifPresent(columns::add));
    file =
        stored.read(
            range.start(),
            range.length(),
            scan.filter(table, new IcebergPredicates(column -> nameIfInteger(column, type)))
                .orElse(Expressions.alwaysTrue()));
  }

  /** ORC compares times in the JVM's zone, and text in another order than its statistics have. */
  private static Optional<String> nameIfInteger(NestedField column, StructType stored) {
    Type.TypeID type = column.type().typeId();
    return Optional.ofNullable(stored.field(column.fieldId()))
        .filter(field -> type == Type.TypeID.INTEGER || type == Type.TypeID.LONG)
        .map(NestedField::name);
  }

  /** Empty if the struct lacks the field. */
  private static Optional<ObjIntConsumer<Record>> field(
      Match<NestedField> match, StructType struct, Target target) {
    NestedField field = match.isStored() ? struct.field(match.stored().source().fieldId()) : null;
    if (field == null) {
      return Optional.empty();
    }
    int position = struct.fields().indexOf(field);
    Copier copier = copier(match, field.type(), target);
    return Optional.of((record, row) -> copier.copy(record.get(position), row));
  }

  /** Puts one of a record's values into a row of its target. */
  private interface Copier {
    void copyPresent(Object value, int row);

    default void copy(Object value, int row) {
      if (value != null) {
        copyPresent(value, row);
      }
    }
  }

  private static Copier copier(Match<NestedField> match, Type type, Target target) {
    if (!type.isNestedType()) {
      return (value, row) -> target.set(row, IcebergValues.fromRecord(value, type));
    }
    Copier parts =
        type.isStructType()
            ? fields(match, type.asStructType(), target)
            : entries(match, type.asNestedType().fields(), target);
    return (value, row) -> {
      target.start(row);
      parts.copyPresent(value, row);
    };
  }

  private static Copier fields(Match<NestedField> match, StructType type, Target target) {
    List<ObjIntConsumer<Record>> fields = new ArrayList<>();
    for (int i = 0; i < match.parts().size(); i++) {
      field(match.parts().get(i), type, target.parts().get(i)).ifPresent(fields::add);
    }
    return (struct, row) -> fields.forEach(field -> field.accept((Record) struct, row));
  }

  private static Copier entries(Match<NestedField> match, List<NestedField> parts, Target target) {
    Copier first = copier(match.parts().get(0), parts.get(0).type(), target.parts().get(0));
    if (parts.size() == 1) {
      return (list, row) ->
          ((List<?>) list).forEach(element -> first.copy(element, target.addEntry(row)));
    }
    Copier second = copier(match.parts().get(1), parts.get(1).type(), target.parts().get(1));
    return (map, row) ->
        ((Map<?, ?>) map)
            .forEach(
                (key, value) -> {
                  int entry = target.addEntry(row);
                  first.copy(key, entry);
                  second.copy(value, entry);
                });
  }

  @Override
  public boolean has(int fieldId) {
    return fieldIds.contains(fieldId);
  }

  @Override
  public int read() {
    if (records == null) {
      records = file.iterator();
    }
    int row = 0;
    for (; row < positions.length && records.hasNext(); row++) {
      Record record = records.next();
      positions[row] = RecordFile.positionOf(record);
      for (ObjIntConsumer<Record> column : columns) {
        column.accept(record, row);
      }
    }
    return row;
  }

  @Override
  public long positionOf(int row) {
    return positions[row];
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
