package dev.forager.lake.internal.parquet;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Target;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.Type;

/**
 * The part of a stored type that a declared one needs, with the converter that fills its vector.
 */
final class Assembly {
  final Type type;
  final Converter converter;

  private Assembly(Type type, Converter converter) {
    this.type = type;
    this.converter = converter;
  }

  /** Each value asks once for its row. */
  static Assembly of(Match<Type> match, Target target, IntSupplier nextRow) {
    Type stored = match.stored().source();
    if (stored.isPrimitive()) {
      return new Assembly(stored, ValueConverters.of(match.stored(), target, nextRow));
    }
    Group group = new Group(() -> start(target, nextRow.getAsInt()));
    GroupType type = stored.asGroupType();
    if (match.declared() instanceof StructTypeInfo) {
      return group.with(type, parts(match, target, group));
    }
    IntSupplier nextEntry = () -> target.addEntry(group.row);
    if (match.declared() instanceof ListTypeInfo && ParquetTypes.repeatsElementItself(type)) {
      return group.with(
          type,
          Collections.singletonList(of(match.parts().get(0), target.parts().get(0), nextEntry)));
    }
    Group entry = new Group(nextEntry);
    return group.with(
        type,
        Collections.singletonList(
            entry.with(ParquetTypes.entry(type), parts(match, target, entry))));
  }

  private static int start(Target target, int row) {
    target.start(row);
    return row;
  }

  private static List<Assembly> parts(Match<Type> match, Target target, Group owner) {
    List<Assembly> parts = new ArrayList<>();
    for (int i = 0; i < match.parts().size(); i++) {
      if (match.parts().get(i).isStored()) {
        parts.add(of(match.parts().get(i), target.parts().get(i), () -> owner.row));
      }
    }
    // Only a leaf tells a NULL struct from one whose declared fields are all missing.
    return parts.isEmpty()
        ? Collections.singletonList(firstLeaf(match.stored().source().asGroupType().getType(0)))
        : parts;
  }

  private static Assembly firstLeaf(Type type) {
    return type.isPrimitive()
        ? new Assembly(type, new Ignored())
        : new Group(() -> 0)
            .with(
                type.asGroupType(),
                Collections.singletonList(firstLeaf(type.asGroupType().getType(0))));
  }

  static GroupConverter root(List<Assembly> columns) {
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

    void setParts(List<Assembly> needed) {
      parts = needed.stream().map(part -> part.converter).toArray(Converter[]::new);
    }

    Assembly with(GroupType stored, List<Assembly> needed) {
      setParts(needed);
      return new Assembly(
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
