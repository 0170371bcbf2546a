package dev.forager.lake.internal.parquet;

import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.lake.internal.type.StoredType;
import dev.forager.lake.internal.type.ValueConversion;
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

  static PrimitiveConverter of(StoredType<Type> type, ColumnWriter writer, IntSupplier row) {
    if (type.conversion().isPresent()) {
      ValueConversion<Type> conversion = type.conversion().get();
      return of(conversion.written(), writer.converting(conversion.function()), row);
    }
    switch (type.type().kind()) {
      case DATE:
        return ofIntegers(days -> writer.setDate(row.getAsInt(), (int) days));
      case DECIMAL:
        int scale = type.type().scale();
        return isBinary(type.source())
            ? ofBinaries(
                bytes ->
                    writer.setDecimal(
                        row.getAsInt(), new BigDecimal(new BigInteger(bytes.getBytes()), scale)))
            : ofIntegers(
                unscaled -> writer.setDecimal(row.getAsInt(), BigDecimal.valueOf(unscaled, scale)));
      case TIMESTAMP:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        if (isBinary(type.source())) {
          return ofBinaries(bytes -> setInt96(bytes, writer, row.getAsInt()));
        }
        long unitsPerSecond = ParquetTypes.unitsPerSecond(type.source());
        return ofIntegers(
            units -> writer.setTimestampInUnits(row.getAsInt(), units, unitsPerSecond));
      default:
        if (ParquetTypes.TIME_OF_DAY.equals(type.source().getLogicalTypeAnnotation())) {
          return ofIntegers(
              micros ->
                  writer.setText(
                      row.getAsInt(),
                      DateTimeFormatter.ISO_LOCAL_TIME.format(
                          LocalTime.ofNanoOfDay(TimeUnit.MICROSECONDS.toNanos(micros)))));
        }
        return LogicalTypeAnnotation.uuidType().equals(type.source().getLogicalTypeAnnotation())
            ? ofBinaries(bytes -> setUuid(bytes.toByteBuffer(), writer, row.getAsInt()))
            : new Plain(writer, row, isBinary(type.source()));
    }
  }

  private static boolean isBinary(Type type) {
    return type.asPrimitiveType().getPrimitiveTypeName().javaType
        == PrimitiveTypeName.BINARY.javaType;
  }

  private static void setInt96(Binary value, ColumnWriter writer, int row) {
    ByteBuffer bytes = value.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    long nanosOfDay = bytes.getLong();
    long day = (long) bytes.getInt() - JULIAN_DAY_OF_EPOCH;
    writer.setTimestamp(
        row,
        TimeUnit.DAYS.toSeconds(day) + Math.floorDiv(nanosOfDay, NANOS_PER_SECOND),
        (int) Math.floorMod(nanosOfDay, NANOS_PER_SECOND));
  }

  private static void setUuid(ByteBuffer bytes, ColumnWriter writer, int row) {
    writer.setText(row, new UUID(bytes.getLong(), bytes.getLong()).toString());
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
    private final ColumnWriter writer;
    private final IntSupplier row;
    private final boolean isBinary;
    private byte[][] dictionary;

    Plain(ColumnWriter writer, IntSupplier row, boolean isBinary) {
      this.writer = writer;
      this.row = row;
      this.isBinary = isBinary;
    }

    @Override
    public void addBoolean(boolean value) {
      writer.setLong(row.getAsInt(), value ? 1 : 0);
    }

    @Override
    public void addInt(int value) {
      writer.setLong(row.getAsInt(), value);
    }

    @Override
    public void addLong(long value) {
      writer.setLong(row.getAsInt(), value);
    }

    @Override
    public void addFloat(float value) {
      writer.setDouble(row.getAsInt(), value);
    }

    @Override
    public void addDouble(double value) {
      writer.setDouble(row.getAsInt(), value);
    }

    /** Parquet copies a value only if it would use its bytes again. */
    @Override
    public void addBinary(Binary value) {
      ByteBuffer bytes = value.copy().toByteBuffer();
      writer.shareBytes(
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
      writer.shareBytes(row.getAsInt(), dictionary[id], 0, dictionary[id].length);
    }
  }
}
