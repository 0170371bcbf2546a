package dev.forager.paimon.internal.format;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.paimon.data.DataGetters;
import org.apache.paimon.data.GenericArray;
import org.apache.paimon.data.GenericMap;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.InternalArray;
import org.apache.paimon.data.InternalMap;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.format.FileFormat;
import org.apache.paimon.format.FileFormatFactory;
import org.apache.paimon.format.FileFormatFactory.FormatContext;
import org.apache.paimon.format.FormatWriter;
import org.apache.paimon.format.FormatWriterFactory;
import org.apache.paimon.format.parquet.ParquetFileFormat;
import org.apache.paimon.format.parquet.ParquetFileFormatFactory;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeChecks;
import org.apache.paimon.types.MapType;
import org.apache.paimon.types.RowType;
import org.apache.paimon.utils.InternalRowUtils;

/**
 * Before 1970 Paimon writes Parquet's INT96 timestamps with a negative time of day, which the
 * readers of its earlier releases reject.
 */
public final class Int96ParquetFormat extends ParquetFileFormat {
  /** Takes the place of Paimon's own. */
  public static final class Factory implements FileFormatFactory {
    @Override
    public String identifier() {
      return ParquetFileFormatFactory.IDENTIFIER;
    }

    @Override
    public FileFormat create(FormatContext context) {
      return new Int96ParquetFormat(context);
    }
  }

  private static final int MICROSECONDS = 6;

  /** INT96 counts days in 32 bits, so a time this much later is stored as the same day. */
  private static final long FULL_CYCLE_MILLIS = (1L << Integer.SIZE) * Timestamp.MILLIS_PER_DAY;

  private Int96ParquetFormat(FormatContext context) {
    super(context);
  }

  @Override
  public FormatWriterFactory createWriterFactory(RowType type) {
    FormatWriterFactory writers = super.createWriterFactory(type);
    return TimestampTypes.anyIn(type, time -> DataTypeChecks.getPrecision(time) > MICROSECONDS)
        ? (out, compression) -> new Writer(writers.create(out, compression), type)
        : writers;
  }

  private static InternalRow withPositiveTimes(InternalRow row, RowType type) {
    return GenericRow.of(valuesOf(row, type.getFieldCount(), type::getTypeAt));
  }

  private static Object[] valuesOf(DataGetters source, int count, IntFunction<DataType> types) {
    return IntStream.range(0, count)
        .mapToObj(i -> corrected(InternalRowUtils.get(source, i, types.apply(i)), types.apply(i)))
        .toArray();
  }

  private static Object corrected(Object value, DataType type) {
    if (value instanceof Timestamp && DataTypeChecks.getPrecision(type) > MICROSECONDS) {
      Timestamp time = (Timestamp) value;
      return Timestamp.fromEpochMillis(
          time.getMillisecond() + FULL_CYCLE_MILLIS, time.getNanoOfMillisecond());
    }
    if (value instanceof InternalRow) {
      return withPositiveTimes((InternalRow) value, (RowType) type);
    }
    if (value != null && type instanceof ArrayType) {
      return new GenericArray(elements((InternalArray) value, ((ArrayType) type).getElementType()));
    }
    if (value != null && type instanceof MapType) {
      Object[] keys = elements(((InternalMap) value).keyArray(), ((MapType) type).getKeyType());
      Object[] values =
          elements(((InternalMap) value).valueArray(), ((MapType) type).getValueType());
      Map<Object, Object> entries = new LinkedHashMap<>();
      IntStream.range(0, keys.length).forEach(i -> entries.put(keys[i], values[i]));
      return new GenericMap(entries);
    }
    return value;
  }

  private static Object[] elements(InternalArray array, DataType type) {
    return valuesOf(array, array.size(), index -> type);
  }

  private static final class Writer implements FormatWriter {
    private final FormatWriter file;
    private final RowType type;

    Writer(FormatWriter file, RowType type) {
      this.file = file;
      this.type = type;
    }

    @Override
    public void addElement(InternalRow row) throws IOException {
      file.addElement(withPositiveTimes(row, type));
    }

    @Override
    public boolean reachTargetSize(boolean suggestedCheck, long targetSize) throws IOException {
      return file.reachTargetSize(suggestedCheck, targetSize);
    }

    @Override
    public Object writerMetadata() {
      return file.writerMetadata();
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
