package dev.forager.hudi.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.avro.Schema;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.Type;

/**
 * Gives a file's values the type that their column has since been changed to. Most go by way of
 * text, as in Spark: the FLOAT 0.1 becomes the DOUBLE 0.1.
 */
final class TypePromotions {
  private static final long MICROS_PER_SECOND = 1_000_000;
  private static final long LAST_MILLISECOND =
      Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli();

  private TypePromotions() {}

  /** Leaves the type as it is written where that needs no conversion, or where Hudi has none. */
  static StoredType<Type> of(StoredType<Type> written, StoredType<Schema> current) {
    ColumnType from = written.type();
    ColumnType to = current.type();
    if (AvroValues.isTimestamp(current.source())) {
      return to.is(Kind.BIGINT)
          ? timeAsNumber(written, current)
          : repairTimestamp(written, current);
    }
    if (from.is(to.kind())) {
      return written;
    }
    if (from.is(Kind.STRING, Kind.BINARY) && to.is(Kind.STRING, Kind.BINARY)) {
      return written.convertedTo(to, bytes -> bytes);
    }
    return parser(from, to)
        .map(
            parser ->
                written.convertedTo(
                    to, value -> parse(text(value, from.kind()), parser, written, to)))
        .orElse(written);
  }

  private static StoredType<Type> timeAsNumber(
      StoredType<Type> written, StoredType<Schema> current) {
    return written.type().is(Kind.TIMESTAMP, Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE)
        ? repairTimestamp(written, current)
            .convertedTo(
                current.type(),
                time -> AvroValues.inUnits((Instant) time, AvroValues.timeUnit(current.source())))
        : written;
  }

  private static Optional<Function<String, Serializable>> parser(ColumnType from, ColumnType to) {
    switch (to.kind()) {
      case FLOAT:
        return parserIf(from.is(Kind.INT, Kind.BIGINT), Float::valueOf);
      case DOUBLE:
        return parserIf(from.is(Kind.INT, Kind.BIGINT, Kind.FLOAT), Double::valueOf);
      case DECIMAL:
        int scale = to.scale();
        return parserIf(
            from.is(Kind.INT, Kind.BIGINT, Kind.FLOAT, Kind.DOUBLE, Kind.STRING),
            text -> new BigDecimal(text.trim()).setScale(scale, RoundingMode.HALF_UP));
      case DATE:
        return parserIf(
            from.is(Kind.STRING),
            text ->
                LocalDate.parse(
                    text.trim(),
                    DateTimeFormatter.ofPattern("uuuu-M-d", Locale.ROOT)
                        .withResolverStyle(ResolverStyle.STRICT)));
      case STRING:
        return parserIf(
            from.is(Kind.INT, Kind.BIGINT, Kind.FLOAT, Kind.DOUBLE, Kind.DECIMAL, Kind.DATE),
            text -> text);
      default:
        return Optional.empty();
    }
  }

  private static Optional<Function<String, Serializable>> parserIf(
      boolean isPromotion, Function<String, Serializable> parser) {
    return isPromotion ? Optional.of(parser) : Optional.empty();
  }

  private static String text(Serializable value, Kind type) {
    if (type == Kind.STRING) {
      return new String((byte[]) value, UTF_8);
    }
    return type == Kind.FLOAT ? Float.toString(((Double) value).floatValue()) : value.toString();
  }

  private static Serializable parse(
      String text, Function<String, Serializable> parser, StoredType<Type> written, ColumnType to) {
    try {
      return parser.apply(text);
    } catch (NumberFormatException | DateTimeParseException e) {
      throw new IllegalArgumentException(
          "The value '"
              + text
              + "' in "
              + written.source().getName()
              + " is no "
              + to
              + ", which the table has changed that column to",
          e);
    }
  }

  /**
   * Some versions of Hudi label milliseconds as microseconds, and leave the label off a local
   * timestamp. The table's schema has it right.
   */
  private static StoredType<Type> repairTimestamp(
      StoredType<Type> written, StoredType<Schema> current) {
    if (written.type().kind() == Kind.BIGINT) {
      return written.convertedTo(
          current.type(), units -> AvroValues.plain(units, current.source()));
    }
    LogicalTypeAnnotation label = written.source().getLogicalTypeAnnotation();
    boolean saysMicros =
        label instanceof LogicalTypeAnnotation.TimestampLogicalTypeAnnotation
            && ((LogicalTypeAnnotation.TimestampLogicalTypeAnnotation) label).getUnit()
                == LogicalTypeAnnotation.TimeUnit.MICROS;
    return saysMicros && AvroValues.timeUnit(current.source()) == ChronoUnit.MILLIS
        ? written.convertedTo(written.type(), time -> asMilliseconds((Instant) time))
        : written;
  }

  /** Spark's own writer puts true microseconds there, which would lie past the year 9999. */
  private static Instant asMilliseconds(Instant labelled) {
    return PlainValues.inUnits(labelled, MICROS_PER_SECOND)
        .filter(units -> Math.abs(units) <= LAST_MILLISECOND)
        .map(Instant::ofEpochMilli)
        .orElse(labelled);
  }
}
