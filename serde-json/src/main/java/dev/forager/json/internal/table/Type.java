package dev.forager.json.internal.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A column type, independent of any engine. */
public final class Type {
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
    STRUCT
  }

  private static final int MAX_LONG_PRECISION = 18;

  private final Kind kind;
  private final int size;
  private final int scale;
  private final List<Field> fields;

  private Type(Kind kind, int size, int scale, List<Field> fields) {
    this.kind = kind;
    this.size = size;
    this.scale = scale;
    this.fields = Collections.unmodifiableList(new ArrayList<>(fields));
  }

  /** A type that takes no parameter. */
  public static Type of(Kind kind) {
    return text(kind, 0);
  }

  /** A VARCHAR or CHAR of {@code length} code points. */
  public static Type text(Kind kind, int length) {
    return new Type(kind, length, 0, Collections.emptyList());
  }

  public static Type decimal(int precision, int scale) {
    return new Type(Kind.DECIMAL, precision, scale, Collections.emptyList());
  }

  public static Type array(Type element) {
    return new Type(Kind.ARRAY, 0, 0, Collections.singletonList(new Field("element", element)));
  }

  public static Type map(Type key, Type value) {
    return new Type(
        Kind.MAP, 0, 0, Arrays.asList(new Field("key", key), new Field("value", value)));
  }

  public static Type struct(List<Field> fields) {
    return new Type(Kind.STRUCT, 0, 0, fields);
  }

  public Kind kind() {
    return kind;
  }

  public int length() {
    return size;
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

  public Type element() {
    return fields.get(0).type();
  }

  public Type key() {
    return fields.get(0).type();
  }

  public Type value() {
    return fields.get(1).type();
  }

  /** A struct's fields, an array's element, or a map's key and value. */
  public List<Field> fields() {
    return fields;
  }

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
        return name + "<" + element() + ">";
      case MAP:
        return name + "<" + key() + "," + value() + ">";
      case STRUCT:
        return fields.stream().map(Field::toString).collect(joining(",", name + "<", ">"));
      default:
        return name;
    }
  }
}
