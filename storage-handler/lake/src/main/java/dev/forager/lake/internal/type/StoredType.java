package dev.forager.lake.internal.type;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/**
 * A type of a lake table, as Hive would call it.
 *
 * @param <T> the format's own class for types
 */
public final class StoredType<T> {
  private final T source;
  private final String description;
  private final Category category;
  private final PrimitiveTypeInfo primitive;
  private final List<String> names;
  private final List<StoredType<T>> children;
  private Optional<Conversion<T>> conversion = Optional.empty();

  private StoredType(
      T source,
      String description,
      Category category,
      PrimitiveTypeInfo primitive,
      List<String> names,
      List<StoredType<T>> children) {
    this.source = source;
    this.description = description;
    this.category = category;
    this.primitive = primitive;
    this.names = names;
    this.children = children;
  }

  public static <T> StoredType<T> primitive(T source, String description, PrimitiveTypeInfo type) {
    return new StoredType<>(
        source,
        description,
        Category.PRIMITIVE,
        type,
        Collections.emptyList(),
        Collections.emptyList());
  }

  /** A type that Hive has no counterpart for. */
  public static <T> StoredType<T> foreign(T source, String description) {
    return primitive(source, description, TypeInfoFactory.voidTypeInfo);
  }

  /** Empty for more digits than Hive has. */
  public static Optional<PrimitiveTypeInfo> decimal(int precision, int scale) {
    return precision > HiveDecimal.MAX_PRECISION
        ? Optional.empty()
        : Optional.of(TypeInfoFactory.getDecimalTypeInfo(precision, scale));
  }

  public static <T> StoredType<T> list(T source, StoredType<T> element) {
    return new StoredType<>(
        source,
        "an array",
        Category.LIST,
        null,
        Hierarchy.LIST_PARTS,
        Collections.singletonList(element));
  }

  public static <T> StoredType<T> map(T source, StoredType<T> key, StoredType<T> value) {
    return new StoredType<>(
        source, "a map", Category.MAP, null, Hierarchy.MAP_PARTS, Arrays.asList(key, value));
  }

  public static <T> StoredType<T> struct(T source, List<String> names, List<StoredType<T>> fields) {
    return new StoredType<>(source, "a struct", Category.STRUCT, null, names, fields);
  }

  /** This struct, array or map with other parts. */
  public StoredType<T> withParts(List<String> partNames, List<StoredType<T>> parts) {
    return new StoredType<>(source, description, category, null, partNames, parts);
  }

  /** This primitive, with each value passed through the function of a {@link Conversion}. */
  public StoredType<T> convertedTo(PrimitiveTypeInfo type, UnaryOperator<Serializable> function) {
    StoredType<T> converted = primitive(source, type.getTypeName(), type);
    converted.conversion =
        Optional.of(
            conversion
                .map(first -> first.andThen(function))
                .orElseGet(() -> new Conversion<>(this, function)));
    return converted;
  }

  public Optional<Conversion<T>> conversion() {
    return conversion;
  }

  public T source() {
    return source;
  }

  public Category category() {
    return category;
  }

  /** The Hive type that holds the same values; null for an array, map or struct. */
  public PrimitiveTypeInfo primitive() {
    return primitive;
  }

  public List<String> names() {
    return names;
  }

  public List<StoredType<T>> children() {
    return children;
  }

  /**
   * The type to declare for this one, where an instant is a TIMESTAMP.
   *
   * @throws InvalidTableException if Hive has none
   */
  public TypeInfo toHive(String path) {
    return toHive(path, TypeInfoFactory.timestampTypeInfo);
  }

  /** The columns of a table of this type, each with the type to declare if Hive has one. */
  public Map<String, Optional<TypeInfo>> hiveColumns() {
    Map<String, Optional<TypeInfo>> columns = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      StoredType<T> column = children.get(i);
      columns.put(
          names.get(i).toLowerCase(Locale.ROOT),
          column.hasForeignPart() ? Optional.empty() : Optional.of(column.toHive(names.get(i))));
    }
    return columns;
  }

  private boolean hasForeignPart() {
    return TypeInfoFactory.voidTypeInfo.equals(primitive)
        || children.stream().anyMatch(StoredType::hasForeignPart);
  }

  /** Like {@link #toHive(String)}, with the given type for an instant. */
  public TypeInfo toHive(String path, PrimitiveTypeInfo instant) {

    List<TypeInfo> parts = new ArrayList<>();
    for (int i = 0; i < children.size(); i++) {
      parts.add(children.get(i).toHive(Hierarchy.below(path, names.get(i)), instant));
    }
    switch (category) {
      case LIST:
        return TypeInfoFactory.getListTypeInfo(parts.get(0));
      case MAP:
        return TypeInfoFactory.getMapTypeInfo(parts.get(0), parts.get(1));
      case STRUCT:
        return TypeInfoFactory.getStructTypeInfo(
            names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(toList()), parts);
      default:
        if (primitive.equals(TypeInfoFactory.voidTypeInfo)) {
          throw new InvalidTableException(
              path + " is " + description + ", which Hive has no type for: list the other columns");
        }
        return primitive instanceof TimestampLocalTZTypeInfo ? instant : primitive;
    }
  }

  @Override
  public String toString() {
    return description;
  }
}
