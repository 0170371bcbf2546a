package dev.forager.lake.internal.parquet;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.ColumnMatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.Type;

/**
 * The part of a stored type that a declared one needs, with the converter that fills its vector.
 */
final class ColumnAssembler {
  final Type type;
  final Converter converter;

  private ColumnAssembler(Type type, Converter converter) {
    this.type = type;
    this.converter = converter;
  }

  /** Each value asks once for its row. */
  static ColumnAssembler of(ColumnMatch<Type> match, ColumnWriter writer, IntSupplier nextRow) {
    Type stored = match.stored().source();
    if (stored.isPrimitive()) {
      return new ColumnAssembler(stored, ValueConverters.of(match.stored(), writer, nextRow));
    }
    Group group = new Group(() -> start(writer, nextRow.getAsInt()));
    GroupType type = stored.asGroupType();
    if (match.declared().is(Kind.STRUCT)) {
      return group.with(type, parts(match, writer, group));
    }
    IntSupplier nextEntry = () -> writer.addEntry(group.row);
    if (match.declared().is(Kind.ARRAY) && ParquetTypes.repeatsElementItself(type)) {
      return group.with(
          type,
          Collections.singletonList(of(match.parts().get(0), writer.parts().get(0), nextEntry)));
    }
    Group entry = new Group(nextEntry);
    return group.with(
        type,
        Collections.singletonList(
            entry.with(ParquetTypes.entry(type), parts(match, writer, entry))));
  }

  private static int start(ColumnWriter writer, int row) {
    writer.start(row);
    return row;
  }

  private static List<ColumnAssembler> parts(
      ColumnMatch<Type> match, ColumnWriter writer, Group owner) {
    List<ColumnAssembler> parts = new ArrayList<>();
    for (int i = 0; i < match.parts().size(); i++) {
      if (match.parts().get(i).isStored()) {
        parts.add(of(match.parts().get(i), writer.parts().get(i), () -> owner.row));
      }
    }
    // Only a leaf tells a NULL struct from one whose declared fields are all missing.
    return parts.isEmpty()
        ? Collections.singletonList(firstLeaf(match.stored().source().asGroupType().getType(0)))
        : parts;
  }

  private static ColumnAssembler firstLeaf(Type type) {
    return type.isPrimitive()
        ? new ColumnAssembler(type, new Ignored())
        : new Group(() -> 0)
            .with(
                type.asGroupType(),
                Collections.singletonList(firstLeaf(type.asGroupType().getType(0))));
  }

  static GroupConverter root(List<ColumnAssembler> columns) {
    Group root = new Group(() -> 0);
    root.setParts(columns);
    return root;
  }

  private static final class Group extends GroupConverter {
    private final IntSupplier begin;
    private Converter[] parts;
    int row;

    Group(IntSupplier begin) {
      this.begin = begin;
    }

    void setParts(List<ColumnAssembler> needed) {
      parts = needed.stream().map(part -> part.converter).toArray(Converter[]::new);
    }

    ColumnAssembler with(GroupType stored, List<ColumnAssembler> needed) {
      setParts(needed);
      return new ColumnAssembler(
          stored.withNewFields(needed.stream().map(part -> part.type).collect(toList())), this);
    }

    @Override
    public Converter getConverter(int index) {
      return parts[index];
    }

    @Override
    public void start() {
      row = begin.getAsInt();
    }

    @Override
    public void end() {}
  }

  private static final class Ignored extends PrimitiveConverter {
    @Override
    public void addBinary(Binary value) {}

    @Override
    public void addBoolean(boolean value) {}

    @Override
    public void addDouble(double value) {}

    @Override
    public void addFloat(float value) {}

    @Override
    public void addInt(int value) {}

    @Override
    public void addLong(long value) {}
  }
}
