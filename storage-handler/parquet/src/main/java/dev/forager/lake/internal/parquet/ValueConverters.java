package dev.forager.lake.internal.parquet;

import dev.forager.lake.internal.type.Conversion;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.lake.internal.vector.Target;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;

/** Puts Parquet's primitive values into a vector. Each value asks once for its row. */
final class ValueConverters {
  private static final int JULIAN_DAY_OF_EPOCH = 2_440_588;
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private ValueConverters() {}

  static PrimitiveConverter of(StoredType<Type> type, Target target, IntSupplier row) {
    if (type.conversion().isPresent()) {
      Conversion<Type> conversion = type.conversion().get();
      return of(conversion.written(), target.converting(conversion.function()), row);
    }
    switch (type.primitive().getPrimitiveCategory()) {
      case DATE:
        return ofIntegers(days -> target.setDate(row.getAsInt(), (int) days));
      case DECIMAL:
        int scale = ((DecimalTypeInfo) type.primitive()).scale();
        return isBinary(type.source())
            ? ofBinaries(
                bytes ->
                    target.setDecimal(
                        row.getAsInt(), new BigDecimal(new BigInteger(bytes.getBytes()), scale)))
            : ofIntegers(
                unscaled -> target.setDecimal(row.getAsInt(), BigDecimal.valueOf(unscaled, scale)));
      case TIMESTAMP:
      case TIMESTAMPLOCALTZ:
        if (isBinary(type.source())) {
          return ofBinaries(bytes -> setInt96(bytes, target, row.getAsInt()));
        }
        long unitsPerSecond = ParquetTypes.unitsPerSecond(type.source());
        return ofIntegers(
            units -> target.setTimestampInUnits(row.getAsInt(), units, unitsPerSecond));
      default:
        if (ParquetTypes.TIME_OF_DAY.equals(type.source().getLogicalTypeAnnotation())) {
          return ofIntegers(
              micros ->
                  target.setText(
                      row.getAsInt(),
                      DateTimeFormatter.ISO_LOCAL_TIME.format(
                          LocalTime.ofNanoOfDay(TimeUnit.MICROSECONDS.toNanos(micros)))));
        }
        return LogicalTypeAnnotation.uuidType().equals(type.source().getLogicalTypeAnnotation())
            ? ofBinaries(bytes -> setUuid(bytes.toByteBuffer(), target, row.getAsInt()))
            : new Plain(target, row, isBinary(type.source()));
    }
  }

  private static boolean isBinary(Type type) {
    return type.asPrimitiveType().getPrimitiveTypeName().javaType
        == PrimitiveTypeName.BINARY.javaType;
  }

  private static void setInt96(Binary value, Target target, int row) {
    ByteBuffer bytes = value.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    long nanosOfDay = bytes.getLong();
    long day = (long) bytes.getInt() - JULIAN_DAY_OF_EPOCH;
    target.setTimestamp(
        row,
        TimeUnit.DAYS.toSeconds(day) + Math.floorDiv(nanosOfDay, NANOS_PER_SECOND),
        (int) Math.floorMod(nanosOfDay, NANOS_PER_SECOND));
  }

  private static void setUuid(ByteBuffer bytes, Target target, int row) {
    target.setText(row, new UUID(bytes.getLong(), bytes.getLong()).toString());
  }

  private static PrimitiveConverter ofIntegers(LongConsumer set) {
    return new PrimitiveConverter() {
      @Override
      public void addInt(int value) {
        set.accept(value);
      }

      @Override
      public void addLong(long value) {
        set.accept(value);
      }
    };
  }

  private static PrimitiveConverter ofBinaries(Consumer<Binary> set) {
    return new PrimitiveConverter() {
      @Override
      public void addBinary(Binary value) {
        set.accept(value);
      }
    };
  }

  /** For the values that need no interpreting. */
  private static final class Plain extends PrimitiveConverter {
    private final Target target;
    private final IntSupplier row;
    private final boolean isBinary;
    private byte[][] dictionary;

    Plain(Target target, IntSupplier row, boolean isBinary) {
      this.target = target;
      this.row = row;
      this.isBinary = isBinary;
    }

    @Override
    public void addBoolean(boolean value) {
      target.setLong(row.getAsInt(), value ? 1 : 0);
    }

    @Override
    public void addInt(int value) {
      target.setLong(row.getAsInt(), value);
    }

    @Override
    public void addLong(long value) {
      target.setLong(row.getAsInt(), value);
    }

    @Override
    public void addFloat(float value) {
      target.setDouble(row.getAsInt(), value);
    }

    @Override
    public void addDouble(double value) {
      target.setDouble(row.getAsInt(), value);
    }

    /** Parquet copies a value only if it would use its bytes again. */
    @Override
    public void addBinary(Binary value) {
      ByteBuffer bytes = value.copy().toByteBuffer();
      target.shareBytes(
          row.getAsInt(), bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
    }

    @Override
    public boolean hasDictionarySupport() {
      return isBinary;
    }

    @Override
    public void setDictionary(Dictionary entries) {
      dictionary =
          IntStream.rangeClosed(0, entries.getMaxId())
              .mapToObj(id -> entries.decodeToBinary(id).getBytes())
              .toArray(byte[][]::new);
    }

    @Override
    public void addValueFromDictionary(int id) {
      target.shareBytes(row.getAsInt(), dictionary[id], 0, dictionary[id].length);
    }
  }
}
