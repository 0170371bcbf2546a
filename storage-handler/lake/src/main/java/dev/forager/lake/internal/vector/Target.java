package dev.forager.lake.internal.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.lake.internal.type.Hierarchy;
import dev.forager.lake.internal.type.PlainValues;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * The vector of a declared column, or of a part of one, that a reader fills. A row is NULL until it
 * is set. Each kind of vector takes the kinds of value that {@link Fit} allows for it.
 */
public abstract class Target {
  final ColumnVector vector;
  private final String path;
  private final TypeInfo type;

  Target(String path, TypeInfo type, ColumnVector vector) {
    this.path = path;
    this.type = type;
    this.vector = vector;
  }

  static Target of(String path, TypeInfo type) {
    List<Target> parts = new ArrayList<>();
    List<String> names = Hierarchy.names(type);
    List<TypeInfo> types = Hierarchy.parts(type);
    for (int i = 0; i < names.size(); i++) {
      parts.add(of(Hierarchy.below(path, names.get(i)), types.get(i)));
    }
    switch (type.getCategory()) {
      case PRIMITIVE:
        return primitive(path, (PrimitiveTypeInfo) type);
      case STRUCT:
        return new StructTarget(path, type, parts);
      case LIST:
      case MAP:
        return new EntriesTarget(path, type, parts);
      default:
        throw unsupported(path, type);
    }
  }

  private static Target primitive(String path, PrimitiveTypeInfo type) {
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
      case BYTE:
      case SHORT:
      case INT:
      case LONG:
      case DATE:
        return new LongTarget(path, type);
      case FLOAT:
      case DOUBLE:
        return new DoubleTarget(path, type);
      case DECIMAL:
        return new DecimalTarget(path, (DecimalTypeInfo) type);
      case STRING:
      case VARCHAR:
      case CHAR:
      case BINARY:
        return new BytesTarget(path, type);
      case TIMESTAMP:
      case TIMESTAMPLOCALTZ:
        return new TimestampTarget(path, type);
      default:
        throw unsupported(path, type);
    }
  }

  private static InvalidTableException unsupported(String path, TypeInfo type) {
    return new InvalidTableException(
        path + " is declared as " + type + ", which no lake table has");
  }

  /** Sets an integer, or a boolean as 0 or 1. */
  public void setLong(int row, long value) {
    throw misfit(value);
  }

  public void setDate(int row, int epochDay) {
    throw misfit(LocalDate.ofEpochDay(epochDay));
  }

  public void setDouble(int row, double value) {
    throw misfit(value);
  }

  public void setDecimal(int row, BigDecimal value) {
    throw misfit(value);
  }

  /** Copies binary data, or text in UTF-8. */
  public void setBytes(int row, byte[] bytes, int from, int length) {
    throw misfit("of " + length + " bytes");
  }

  /** The same without a copy, for bytes that never change. */
  public void shareBytes(int row, byte[] bytes, int from, int length) {
    setBytes(row, bytes, from, length);
  }

  /** Sets a wall-clock time, counted as if in UTC, or an instant. */
  public void setTimestamp(int row, long epochSecond, int nanos) {
    throw misfit(Instant.ofEpochSecond(epochSecond, nanos));
  }

  public final void setTimestampInUnits(int row, long units, long unitsPerSecond) {
    setTimestamp(
        row,
        Math.floorDiv(units, unitsPerSecond),
        (int) (Math.floorMod(units, unitsPerSecond) * (1_000_000_000 / unitsPerSecond)));
  }

  public final void setText(int row, String text) {
    setBytes(row, ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  /** Takes a buffer on the heap. */
  public final void setBytes(int row, ByteBuffer bytes) {
    setBytes(row, bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
  }

  /** Sets one of the {@link PlainValues}. */
  public final void set(int row, Serializable value) {
    if (value instanceof Boolean) {
      setLong(row, (Boolean) value ? 1 : 0);
    } else if (value instanceof Long) {
      setLong(row, (Long) value);
    } else if (value instanceof BigDecimal) {
      setDecimal(row, (BigDecimal) value);
    } else if (value instanceof Number) {
      setDouble(row, ((Number) value).doubleValue());
    } else if (value instanceof LocalDate) {
      setDate(row, Math.toIntExact(((LocalDate) value).toEpochDay()));
    } else if (value instanceof Instant) {
      Instant time = (Instant) value;
      setTimestamp(row, time.getEpochSecond(), time.getNano());
    } else if (value instanceof String) {
      setText(row, (String) value);
    } else if (value != null) {
      setBytes(row, ByteBuffer.wrap((byte[]) value));
    }
  }

  /** A primitive's value as one of the {@link PlainValues}. */
  public final Serializable plain(int row) {
    return PlainValues.of(
        get(row),
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
            (PrimitiveTypeInfo) type));
  }

  /** Makes a struct, array or map present, and empty so far. */
  public void start(int row) {
    throw misfit("with parts");
  }

  /** Adds an entry to the array or map started last, and returns its row in the parts. */
  public int addEntry(int row) {
    throw misfit("with entries");
  }

  /** The rows that have been set or started. */
  public final IntStream presentRows() {
    return IntStream.range(0, vector.isNull.length).filter(row -> !vector.isNull[row]);
  }

  /** The fields of a struct, the element of an array, or the key and value of a map. */
  public List<Target> parts() {
    return Collections.emptyList();
  }

  /** The value as Hive's standard inspectors of Writables take it. */
  final Object get(int row) {
    return vector.isNull[row] ? null : getPresent(row);
  }

  abstract Object getPresent(int row);

  /** Follows the vector's own reset, which reaches its parts too. */
  final void clearFrom(int row) {
    vector.noNulls = false;
    Arrays.fill(vector.isNull, row, vector.isNull.length, true);
  }

  final void clear() {
    clearFrom(0);
    parts().forEach(Target::clear);
  }

  /** Makes room for more rows, all of them NULL. */
  void grow(int rows) {
    int before = vector.isNull.length;
    vector.ensureSize(rows, true);
    clearFrom(before);
  }

  final IllegalArgumentException misfit(Serializable value) {
    return new IllegalArgumentException(
        "The value " + value + " in " + path + " does not fit the declared type " + type);
  }
}
