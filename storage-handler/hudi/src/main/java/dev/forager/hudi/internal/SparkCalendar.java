package dev.forager.hudi.internal;

import dev.forager.lake.internal.type.StoredType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/**
 * Spark 2 counted days by the Julian calendar before October 1582, and later versions still can.
 * They say so in a Parquet file's footer. Hive's calendar is Gregorian all the way back.
 */
final class SparkCalendar {
  private static final String PREFIX = "org.apache.spark.";
  private static final LocalDate FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15);

  /** Until then the JDK's old and new classes also disagree on the offsets of zones. */
  private static final Instant FIRST_AGREED_TIME = Instant.parse("1900-01-01T00:00:00Z");

  private final boolean isLegacy;
  private final boolean isLegacyInInt96;
  private final ZoneId zone;

  SparkCalendar(Map<String, String> footer) {
    isLegacy = isLegacy(footer, "3.0.0", "legacyDateTime");
    isLegacyInInt96 = isLegacy(footer, "3.1.0", "legacyINT96");
    zone =
        isLegacy || isLegacyInInt96
            ? ZoneId.of(footer.getOrDefault(PREFIX + "timeZone", "UTC"), ZoneId.SHORT_IDS)
            : ZoneOffset.UTC;
  }

  private static boolean isLegacy(Map<String, String> footer, String alwaysBefore, String marker) {
    String version = footer.get(PREFIX + "version");
    return version != null
        && (version.compareTo(alwaysBefore) < 0 || footer.containsKey(PREFIX + marker));
  }

  StoredType<Type> corrected(StoredType<Type> written) {
    switch (written.type().kind()) {
      case DATE:
        return isLegacy
            ? written.convertedTo(written.type(), day -> rebase((LocalDate) day))
            : written;
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        boolean isInt96 =
            written.source().asPrimitiveType().getPrimitiveTypeName()
                == PrimitiveType.PrimitiveTypeName.INT96;
        return (isInt96 ? isLegacyInInt96 : isLegacy)
            ? written.convertedTo(written.type(), time -> rebase((Instant) time))
            : written;
      default:
        return written;
    }
  }

  static LocalDate rebase(LocalDate day) {
    return day.isBefore(FIRST_GREGORIAN_DAY)
        ? julianWallClock(day.atStartOfDay().toInstant(ZoneOffset.UTC), ZoneOffset.UTC)
            .toLocalDate()
        : day;
  }

  Instant rebase(Instant time) {
    return time.isBefore(FIRST_AGREED_TIME)
        ? julianWallClock(time, zone).atZone(zone).toInstant()
        : time;
  }

  /** A leap day that only the Julian calendar has becomes the first of March, as in Spark. */
  private static LocalDateTime julianWallClock(Instant time, ZoneId zone) {
    GregorianCalendar julian = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
    julian.setTimeInMillis(time.toEpochMilli());
    int year = julian.get(Calendar.YEAR);
    return LocalDate.of(
            julian.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
            julian.get(Calendar.MONTH) + 1,
            1)
        .plusDays(julian.get(Calendar.DAY_OF_MONTH) - 1L)
        .atTime(
            julian.get(Calendar.HOUR_OF_DAY),
            julian.get(Calendar.MINUTE),
            julian.get(Calendar.SECOND),
            time.get(ChronoField.NANO_OF_SECOND));
  }
}
