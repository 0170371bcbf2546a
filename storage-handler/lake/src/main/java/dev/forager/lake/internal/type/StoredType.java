package dev.forager.lake.internal.type;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * A type of a lake table, with the format's own object for it and for each of its parts.
 *
 * @param <T> the format's own class for types
 */
public final class StoredType<T> {
  private final T source;
  private final String description;
  private final ColumnType type;
  private final List<StoredType<T>> children;
  private Optional<ValueConversion<T>> conversion = Optional.empty();

  private StoredType(T source, String description, ColumnType type, List<StoredType<T>> children) {
    this.source = source;
    this.description = description;
    this.type = type;
    this.children = children;
  }

  /** Takes the format's own name for the type. */
  public static <T> StoredType<T> primitive(T source, String description, ColumnType type) {
    return new StoredType<>(source, description, type, Collections.emptyList());
  }

  public static <T> StoredType<T> primitive(T source, ColumnType type) {
    return primitive(source, type.toString(), type);
  }

  public static <T> StoredType<T> list(T source, StoredType<T> element) {
    return new StoredType<>(
        source, "an array", ColumnType.array(element.type), Collections.singletonList(element));
  }

  public static <T> StoredType<T> map(T source, StoredType<T> key, StoredType<T> value) {
    return new StoredType<>(
        source, "a map", ColumnType.map(key.type, value.type), Arrays.asList(key, value));
  }

  public static <T> StoredType<T> struct(T source, List<String> names, List<StoredType<T>> fields) {
    return new StoredType<>(
        source,
        "a struct",
        ColumnType.struct(names, fields.stream().map(StoredType::type).collect(toList())),
        fields);
  }

  /** This struct, array or map with other parts. */
  public StoredType<T> withParts(List<String> names, List<StoredType<T>> parts) {
    return new StoredType<>(
        source,
        description,
        type.withParts(names, parts.stream().map(StoredType::type).collect(toList())),
        parts);
  }

  /** This primitive, with each value passed through the function of a {@link ValueConversion}. */
  public StoredType<T> convertedTo(ColumnType wanted, UnaryOperator<Serializable> function) {
    StoredType<T> converted = primitive(source, wanted);
    converted.conversion =
        Optional.of(
            conversion
                .map(first -> first.andThen(function))
                .orElseGet(() -> new ValueConversion<>(this, function)));
    return converted;
  }

  public Optional<ValueConversion<T>> conversion() {
    return conversion;
  }

  public T source() {
    return source;
  }

  /** The type that holds the same values. */
  public ColumnType type() {
    return type;
  }

  public List<String> names() {
    return type.names();
  }

  public List<StoredType<T>> children() {
    return children;
  }

  /**
   * The type to declare for this one, with names in lower case and the given kind for an instant.
   *
   * @throws InvalidTableException if Hive has none
   */
  public ColumnType toDeclare(String path, Kind instant) {
    if (type.is(Kind.FOREIGN)) {
      throw new InvalidTableException(
          path + " is " + description + ", which Hive has no type for: list the other columns");
    }
    if (!type.isNested()) {
      return type.is(Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE) ? ColumnType.of(instant) : type;
    }
    List<String> names = names();
    return type.withParts(
        names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(toList()),
        IntStream.range(0, names.size())
            .mapToObj(i -> children.get(i).toDeclare(Field.pathBelow(path, names.get(i)), instant))
            .collect(toList()));
  }

  /** The columns of a table of this type, each with the type to declare if Hive has one. */
  public Map<String, Optional<TypeInfo>> hiveColumns() {
    Map<String, Optional<TypeInfo>> columns = new LinkedHashMap<>();
    for (int i = 0; i < children.size(); i++) {
      String name = type.fields().get(i).name();
      columns.put(
          name.toLowerCase(Locale.ROOT),
          Optional.of(children.get(i))
              .filter(column -> column.type.all().noneMatch(part -> part.is(Kind.FOREIGN)))
              .map(column -> HiveTypes.toTypeInfo(column.toDeclare(name, Kind.TIMESTAMP), "UTC")));
    }
    return columns;
  }

  @Override
  public String toString() {
    return description;
  }
}
