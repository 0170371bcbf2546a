package dev.forager.iceberg.evolution.internal;

import dev.forager.core.internal.sql.TokenCursor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;

/** The names that Iceberg, Snowflake and Hive have for Iceberg's primitive types. */
final class PrimitiveTypes {
  private static final int MAX_PRECISION = 38;
  private static final int MICROSECOND_DIGITS = 6;

  /**
   * The length that Snowflake shows for a string without a limit; later releases show a greater.
   */
  private static final int UNLIMITED = 16_777_216;

  private static final Map<String, Type> BY_NAME = new HashMap<>();

  static {
    name(Types.BooleanType.get(), "BOOLEAN");
    name(Types.IntegerType.get(), "INT", "INTEGER", "SMALLINT", "TINYINT", "BYTEINT");
    name(Types.LongType.get(), "LONG", "BIGINT");
    name(Types.FloatType.get(), "FLOAT");
    name(Types.DoubleType.get(), "DOUBLE", "REAL", "FLOAT4", "FLOAT8");
    name(Types.DecimalType.of(MAX_PRECISION, 0), "DECIMAL", "NUMBER", "NUMERIC", "DEC");
    name(Types.DateType.get(), "DATE");
    name(Types.TimeType.get(), "TIME");
    name(
        Types.TimestampType.withoutZone(),
        "TIMESTAMP",
        "TIMESTAMP_NTZ",
        "TIMESTAMPNTZ",
        "DATETIME");
    name(Types.TimestampType.withZone(), "TIMESTAMPTZ", "TIMESTAMP_LTZ", "TIMESTAMPLTZ");
    name(Types.StringType.get(), "STRING", "VARCHAR", "TEXT");
    name(Types.UUIDType.get(), "UUID");
    name(Types.BinaryType.get(), "BINARY", "VARBINARY");
  }

  private PrimitiveTypes() {}

  private static void name(Type type, String... names) {
    Arrays.stream(names).forEach(name -> BY_NAME.put(name, type));
  }

  static Type read(TokenCursor tokens) {
    if (tokens.accept("DOUBLE", "PRECISION")) {
      return Types.DoubleType.get();
    }
    if (tokens.accept("TIMESTAMP", "WITH", "LOCAL", "TIME", "ZONE")) {
      return Types.TimestampType.withZone();
    }
    if (tokens.accept("FIXED")) {
      boolean inBrackets = tokens.accept("[");
      if (!inBrackets) {
        tokens.expect("(");
      }
      Type fixed = Types.FixedType.ofLength(tokens.number());
      tokens.expect(inBrackets ? "]" : ")");
      return fixed;
    }
    String name = tokens.word("a type").toUpperCase(Locale.ROOT);
    Type type = BY_NAME.get(name);
    if (type == null) {
      throw tokens.invalid("Iceberg has no type " + name);
    }
    if (tokens.accept("(")) {
      type = sized(type, name, tokens);
      tokens.expect(")");
    }
    return type;
  }

  private static Type sized(Type type, String name, TokenCursor tokens) {
    int size = tokens.number();
    switch (type.typeId()) {
      case DECIMAL:
        int scale = tokens.accept(",") ? tokens.number() : 0;
        if (size < 1 || size > MAX_PRECISION || scale > size) {
          throw tokens.invalid(
              "a decimal has 1 to " + MAX_PRECISION + " digits, and no greater scale");
        }
        return Types.DecimalType.of(size, scale);
      case TIME:
      case TIMESTAMP:
        if (size == MICROSECOND_DIGITS) {
          return type;
        }
        break;
      case STRING:
        if (size >= UNLIMITED) {
          return type;
        }
        break;
      default:
    }
    throw tokens.invalid("Iceberg has no type " + name + "(" + size + "): use " + type);
  }
}
