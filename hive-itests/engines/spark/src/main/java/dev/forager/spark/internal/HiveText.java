package dev.forager.spark.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Prints Spark's values as Hive's JDBC driver prints the same ones. Times are in UTC. */
final class HiveText {
  private static final DateTimeFormatter TIME = timeWithDigits(1);
  private static final DateTimeFormatter NESTED_TIME = timeWithDigits(0);

  private HiveText() {}

  private static DateTimeFormatter timeWithDigits(int least) {
    return new DateTimeFormatterBuilder()
        .appendPattern("uuuu-MM-dd HH:mm:ss")
        .appendFraction(ChronoField.NANO_OF_SECOND, least, 9, true)
        .toFormatter(Locale.ROOT);
  }

  static List<String> ofRow(InternalRow row, StructType columns) {
    return IntStream.range(0, columns.size())
        .mapToObj(i -> row.isNullAt(i) ? null : plain(row, i, columns.apply(i).dataType()))
        .toList();
  }

  private static String plain(SpecializedGetters owner, int index, DataType type) {
    if (type instanceof StructType struct) {
      InternalRow fields = owner.getStruct(index, struct.size());
      return IntStream.range(0, struct.size())
          .mapToObj(i -> field(fields, i, struct.apply(i)))
          .collect(joining(",", "{", "}"));
    }
    if (type instanceof ArrayType array) {
      ArrayData elements = owner.getArray(index);
      return IntStream.range(0, elements.numElements())
          .mapToObj(i -> nested(elements, i, array.elementType()))
          .collect(joining(",", "[", "]"));
    }
    if (type instanceof MapType map) {
      MapData entries = owner.getMap(index);
      return IntStream.range(0, entries.numElements())
          .mapToObj(
              i ->
                  nested(entries.keyArray(), i, map.keyType())
                      + ":"
                      + nested(entries.valueArray(), i, map.valueType()))
          .collect(joining(",", "{", "}"));
    }
    if (type instanceof DateType) {
      return LocalDate.ofEpochDay(owner.getInt(index)).toString();
    }
    if (type instanceof DatetimeType) {
      return TIME.format(DateTimeUtils.microsToLocalDateTime(owner.getLong(index)));
    }
    if (type instanceof DecimalType decimal) {
      return owner.getDecimal(index, decimal.precision(), decimal.scale()).toPlainString();
    }
    return type instanceof BinaryType
        ? new String(owner.getBinary(index), UTF_8)
        : owner.get(index, type).toString();
  }

  private static String field(InternalRow fields, int index, StructField field) {
    return quoted(field.name().toLowerCase(Locale.ROOT))
        + ":"
        + nested(fields, index, field.dataType());
  }

  private static String nested(SpecializedGetters owner, int index, DataType type) {
    if (owner.isNullAt(index)) {
      return "null";
    }
    if (type instanceof StringType || type instanceof DateType) {
      return quoted(plain(owner, index, type));
    }
    if (type instanceof DatetimeType) {
      return quoted(NESTED_TIME.format(DateTimeUtils.microsToLocalDateTime(owner.getLong(index))));
    }
    String text = plain(owner, index, type);
    return type instanceof DecimalType && text.contains(".")
        ? text.replaceFirst("\\.?0*$", "")
        : text;
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
