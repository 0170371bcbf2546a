package dev.forager.json;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Generates Hive schemas, and plain Java values that fit them. */
final class RandomRows {
  private RandomRows() {}

  static String fields(Random random, int depth) {
    return IntStream.rangeClosed(0, random.nextInt(4))
        .mapToObj(i -> "f" + i + ":" + type(random, depth))
        .collect(joining(","));
  }

  private static String type(Random random, int depth) {
    return switch (random.nextInt(depth > 0 ? 6 : 3)) {
      case 3 -> "array<" + type(random, depth - 1) + ">";
      case 4 -> "map<" + scalarType(random) + "," + type(random, depth - 1) + ">";
      case 5 -> "struct<" + fields(random, depth - 1) + ">";
      default -> scalarType(random);
    };
  }

  private static String scalarType(Random random) {
    int precision = 1 + random.nextInt(38);
    return Seeded.oneOf(
        random,
        "boolean",
        "tinyint",
        "smallint",
        "int",
        "bigint",
        "float",
        "double",
        "decimal(" + precision + "," + random.nextInt(precision + 1) + ")",
        "string",
        "varchar(3)",
        "char(4)",
        "binary",
        "date",
        "timestamp");
  }

  static List<Object> row(Random random, List<TypeInfo> types) {
    return types.stream().map(type -> value(random, type)).toList();
  }

  private static Object value(Random random, TypeInfo type) {
    if (random.nextInt(6) == 0) {
      return null;
    }
    if (type instanceof ListTypeInfo list) {
      return RandomJson.several(random, 4, () -> value(random, list.getListElementTypeInfo()))
          .toList();
    }
    if (type instanceof MapTypeInfo map) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      // Arrays of bytes are never equal as Java keys, so such a map gets one entry at most.
      int size =
          random.nextInt(map.getMapKeyTypeInfo().equals(TypeInfoFactory.binaryTypeInfo) ? 2 : 4);
      for (int i = 0; i < size; i++) {
        entries.put(
            scalar(random, (PrimitiveTypeInfo) map.getMapKeyTypeInfo()),
            value(random, map.getMapValueTypeInfo()));
      }
      return entries;
    }
    return type instanceof StructTypeInfo struct
        ? row(random, struct.getAllStructFieldTypeInfos())
        : scalar(random, (PrimitiveTypeInfo) type);
  }

  private static Object scalar(Random random, PrimitiveTypeInfo type) {
    return switch (type.getPrimitiveCategory()) {
      case BOOLEAN -> random.nextBoolean();
      case BYTE -> (byte) random.nextInt();
      case SHORT -> (short) random.nextInt();
      case INT -> random.nextInt() >> random.nextInt(32);
      case LONG ->
          Seeded.oneOf(
              random, Long.MIN_VALUE, Long.MAX_VALUE, random.nextLong() >> random.nextInt(64));
      case FLOAT ->
          Seeded.oneOf(
              random,
              Float.NaN,
              Float.NEGATIVE_INFINITY,
              -0f,
              random.nextFloat(),
              Float.intBitsToFloat(random.nextInt()));
      case DOUBLE ->
          Seeded.oneOf(
              random,
              Double.POSITIVE_INFINITY,
              -0d,
              random.nextInt() / 1000d,
              random.nextInt(999) / 1e6,
              random.nextDouble(),
              Double.longBitsToDouble(random.nextLong()));
      case DECIMAL -> decimal(random, (DecimalTypeInfo) type);
      case STRING -> text(random);
      case VARCHAR -> new HiveVarchar(text(random), 3);
      case CHAR -> new HiveChar(text(random), 4);
      case BINARY -> BigInteger.valueOf(random.nextLong() >> random.nextInt(64)).toByteArray();
      case DATE -> Date.ofEpochDay(random.nextInt(-719_162, 2_932_896));
      default ->
          Timestamp.ofEpochSecond(
              random.nextLong(-62_135_596_800L, 253_402_300_799L),
              Seeded.oneOf(random, 0, 120_000_000, random.nextInt(1_000_000_000)));
    };
  }

  private static HiveDecimal decimal(Random random, DecimalTypeInfo type) {
    BigInteger unscaled =
        new BigInteger(random.nextInt(130), random)
            .multiply(BigInteger.TEN.pow(random.nextInt(3)))
            .mod(BigInteger.TEN.pow(type.precision()));
    return HiveDecimal.create(
        new BigDecimal(random.nextBoolean() ? unscaled : unscaled.negate(), type.scale()));
  }

  private static String text(Random random) {
    return RandomJson.several(
            random,
            5,
            () ->
                Seeded.oneOf(
                    random,
                    "a",
                    "longer than a word",
                    "\"",
                    "\\",
                    "\n",
                    "\r",
                    "\0",
                    "\u001f",
                    " ",
                    "é",
                    "雪",
                    "😀",
                    "\u2028",
                    "NaN"))
        .collect(joining());
  }
}
