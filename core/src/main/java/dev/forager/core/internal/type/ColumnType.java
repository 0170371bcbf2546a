package dev.forager.core.internal.type;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A column type, independent of any engine. */
public final class ColumnType {
  /** The families of types. */
  public enum Kind {
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INT,
    BIGINT,
    FLOAT,
    DOUBLE,
    DECIMAL,
    STRING,
    VARCHAR,
    CHAR,
    BINARY,
    DATE,
    TIMESTAMP,
    TIMESTAMP_WITH_LOCAL_TIME_ZONE,
    ARRAY,
    MAP,
    STRUCT,
    /** A type of an engine or a table format that Forager has no values for. */
    FOREIGN
  }

  public static final int MAX_PRECISION = 38;

  private static final int MAX_LONG_PRECISION = 18;

  private final Kind kind;
  private final int size;
  private final int scale;
  private final List<Field> fields;
  private final String foreignName;

  private ColumnType(Kind kind, int size, int scale, List<Field> fields) {
    this(kind, size, scale, fields, "");
  }

  private ColumnType(Kind kind, int size, int scale, List<Field> fields, String foreignName) {
    this.foreignName = foreignName;
    this.kind = kind;
    this.size = size;
    this.scale = scale;
    this.fields = Collections.unmodifiableList(new ArrayList<>(fields));
  }

  /** A type that takes no parameter. */
  public static ColumnType of(Kind kind) {
    return text(kind, 0);
  }

  /** A VARCHAR or CHAR of {@code length} code points. */
  public static ColumnType text(Kind kind, int length) {
    return new ColumnType(kind, length, 0, Collections.emptyList());
  }

  /** Foreign if it has more digits than any engine. */
  public static ColumnType decimal(int precision, int scale) {
    ColumnType decimal = new ColumnType(Kind.DECIMAL, precision, scale, Collections.emptyList());
    return precision > MAX_PRECISION ? foreign(decimal.toString()) : decimal;
  }

  /**
   * The type without parts that Hive spells so, such as {@code decimal(9,2)}; foreign if there is
   * none.
   */
  public static ColumnType named(String name) {
    String[] words = name.toUpperCase(Locale.ROOT).replace(' ', '_').split("[(,)]", 0);
    int[] sizes = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
    return Arrays.stream(Kind.values())
        .filter(kind -> kind.name().equals(words[0]))
        .findFirst()
        .map(
            kind ->
                sizes.length == 2
                    ? decimal(sizes[0], sizes[1])
                    : text(kind, sizes.length == 1 ? sizes[0] : 0))
        .orElseGet(() -> foreign(name));
  }

  public static ColumnType foreign(String name) {
    return new ColumnType(Kind.FOREIGN, 0, 0, Collections.emptyList(), name);
  }

  public static ColumnType array(ColumnType element) {
    return new ColumnType(
        Kind.ARRAY, 0, 0, Collections.singletonList(new Field("element", element)));
  }

  public static ColumnType map(ColumnType key, ColumnType value) {
    return new ColumnType(
        Kind.MAP, 0, 0, Arrays.asList(new Field("key", key), new Field("value", value)));
  }

  public static ColumnType struct(List<Field> fields) {
    return new ColumnType(Kind.STRUCT, 0, 0, fields);
  }

  public static ColumnType struct(List<String> names, List<ColumnType> types) {
    return struct(
        IntStream.range(0, names.size())
            .mapToObj(i -> new Field(names.get(i), types.get(i)))
            .collect(toList()));
  }

  /** This struct, array or map with other parts. */
  public ColumnType withParts(List<String> names, List<ColumnType> types) {
    return new ColumnType(kind, 0, 0, struct(names, types).fields);
  }

  public boolean is(Kind... kinds) {
    return Arrays.asList(kinds).contains(kind);
  }

  public boolean isNested() {
    return is(Kind.ARRAY, Kind.MAP, Kind.STRUCT);
  }

  public boolean isInteger() {
    return is(Kind.TINYINT, Kind.SMALLINT, Kind.INT, Kind.BIGINT);
  }

  public boolean isText() {
    return is(Kind.STRING, Kind.VARCHAR, Kind.CHAR);
  }

  /** Of a type whose values are whole numbers. */
  public long maxValue() {
    switch (kind) {
      case TINYINT:
        return Byte.MAX_VALUE;
      case SMALLINT:
        return Short.MAX_VALUE;
      case INT:
        return Integer.MAX_VALUE;
      default:
        return Long.MAX_VALUE;
    }
  }

  /** This type and all within it. */
  public Stream<ColumnType> all() {
    return Stream.concat(Stream.of(this), fields.stream().flatMap(field -> field.type().all()));
  }

  public List<String> names() {
    return fields.stream().map(Field::name).collect(toList());
  }

  public Kind kind() {
    return kind;
  }

  /** The most code points in a value of text. */
  public int length() {
    return is(Kind.VARCHAR, Kind.CHAR) ? size : Integer.MAX_VALUE;
  }

  public int precision() {
    return size;
  }

  public int scale() {
    return scale;
  }

  /** Whether the unscaled values of this decimal type fit a {@code long}. */
  public boolean isShortDecimal() {
    return size <= MAX_LONG_PRECISION;
  }

  /** The type of the field at a position. */
  public ColumnType part(int position) {
    return fields.get(position).type();
  }

  /** A struct's fields, an array's element, or a map's key and value. */
  public List<Field> fields() {
    return fields;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ColumnType && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** As Hive spells it. */
  @Override
  public String toString() {
    String name = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    switch (kind) {
      case DECIMAL:
        return name + "(" + size + "," + scale + ")";
      case VARCHAR:
      case CHAR:
        return name + "(" + size + ")";
      case ARRAY:
        return name + "<" + part(0) + ">";
      case MAP:
        return name + "<" + part(0) + "," + part(1) + ">";
      case STRUCT:
        return fields.stream().map(Field::toString).collect(joining(",", name + "<", ">"));
      case FOREIGN:
        return foreignName;
      default:
        return name;
    }
  }
}
