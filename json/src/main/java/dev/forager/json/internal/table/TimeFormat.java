package dev.forager.json.internal.table;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.math.BigDecimal;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One entry of a list of time formats: the unit of an epoch number, or a pattern for text. */
public final class TimeFormat {
  public static final TimeFormat MILLIS = new TimeFormat(3, null);
  public static final TimeFormat DAYS = new TimeFormat(0, null);

  /** The basic form. The extended one is the year-first text that needs no entry. */
  public static final TimeFormat ISO_8601 =
      strict(
          pattern("yyyyMMdd'T'HHmm[ss")
              .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
              .optionalEnd()
              .appendPattern("[X]"));

  private static final int NOT_EPOCH = -1;
  private static final ZonedDateTime SAMPLE =
      ZonedDateTime.of(2013, 11, 25, 22, 33, 44, 0, ZoneOffset.UTC);

  private final int epochScale;
  private final DateTimeFormatter pattern;

  private TimeFormat(int epochScale, DateTimeFormatter pattern) {
    this.epochScale = epochScale;
    this.pattern = pattern;
  }

  static List<TimeFormat> listedIn(TableProperties properties, String property) {
    String allowed =
        "a comma-separated list of days, seconds, millis, micros, nanos, iso8601, rfc1123 or java.time patterns";
    List<TimeFormat> formats = new ArrayList<>();
    for (String entry : properties.text(property).orElse("").split("(?<!\\\\),", -1)) {
      String name = entry.replace("\\,", ",").trim();
      try {
        if (!name.isEmpty()) {
          formats.add(named(name));
        }
      } catch (IllegalArgumentException | DateTimeException e) {
        throw properties.invalid(
            property, allowed + ", but '" + name + "' is none: " + e.getMessage());
      }
    }
    if (formats.isEmpty() && JsonProperties.TIME_FORMATS.isNamed(property)) {
      throw properties.invalid(property, allowed);
    }
    return Collections.unmodifiableList(formats);
  }

  private static TimeFormat named(String name) {
    switch (name.toLowerCase(Locale.ROOT)) {
      case "days":
        return DAYS;
      case "seconds":
        return new TimeFormat(0, null);
      case "millis":
        return MILLIS;
      case "micros":
        return new TimeFormat(6, null);
      case "nanos":
        return new TimeFormat(9, null);
      case "iso8601":
        return ISO_8601;
      case "rfc1123":
        return new TimeFormat(
            NOT_EPOCH,
            DateTimeFormatter.RFC_1123_DATE_TIME.withResolverStyle(ResolverStyle.STRICT));
      default:
        TimeFormat format = strict(pattern(name));
        if (!format.parse(format.pattern.format(SAMPLE)).isPresent()) {
          throw new IllegalArgumentException(
              "it does not settle a date and a time (the year is yyyy, and hh needs a)");
        }
        return format;
    }
  }

  private static DateTimeFormatterBuilder pattern(String pattern) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    // Java 8 cannot parse a fraction that directly follows other digits (JDK-8031085).
    return pattern.endsWith("ssSSS")
        ? builder
            .appendPattern(pattern.replaceFirst("SSS$", ""))
            .appendValue(ChronoField.MILLI_OF_SECOND, 3)
        : builder.appendPattern(pattern);
  }

  private static TimeFormat strict(DateTimeFormatterBuilder builder) {
    // Strict parsing takes yyyy for the year of an era, and resolves no date without one.
    builder.parseDefaulting(ChronoField.ERA, 1);
    return new TimeFormat(
        NOT_EPOCH, builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT));
  }

  public boolean isEpoch() {
    return epochScale != NOT_EPOCH;
  }

  /** How many of an epoch number's last whole digits are a fraction of a second. */
  public int epochScale() {
    return epochScale;
  }

  /** Whether the text has the pattern's shape, be its numbers possible or not. */
  public boolean hasShapeOf(String text) {
    ParsePosition position = new ParsePosition(0);
    return pattern.parseUnresolved(text, position) != null && position.getIndex() == text.length();
  }

  /** Spells a time in UTC, unless the pattern has no room for its year. */
  public Optional<String> format(Instant time) {
    if (equals(DAYS)) {
      return Optional.of(Long.toString(time.atZone(ZoneOffset.UTC).toLocalDate().toEpochDay()));
    }
    if (isEpoch()) {
      BigDecimal seconds =
          BigDecimal.valueOf(time.getEpochSecond()).add(BigDecimal.valueOf(time.getNano(), 9));
      return Optional.of(seconds.movePointRight(epochScale).stripTrailingZeros().toPlainString());
    }
    if (equals(ISO_8601)) {
      return Optional.of(time.toString());
    }
    try {
      return Optional.of(pattern.format(time.atZone(ZoneOffset.UTC)));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  /** The time as written, with its offset or else UTC's. */
  public Optional<OffsetDateTime> parse(String text) {
    ParsePosition position = new ParsePosition(0);
    TemporalAccessor fields = (TemporalAccessor) pattern.toFormat().parseObject(text, position);
    if (fields == null || position.getIndex() < text.length()) {
      return Optional.empty();
    }
    return date(fields)
        .flatMap(date -> time(fields).map(date::atTime))
        .map(time -> withOffset(time, fields));
  }

  private static Optional<LocalDate> date(TemporalAccessor fields) {
    if (fields.isSupported(ChronoField.EPOCH_DAY)) {
      return Optional.of(LocalDate.from(fields));
    }
    if (!fields.isSupported(ChronoField.YEAR)
        || fields.isSupported(ChronoField.DAY_OF_MONTH)
        || fields.isSupported(ChronoField.DAY_OF_WEEK)) {
      return Optional.empty();
    }
    long month =
        fields.isSupported(ChronoField.MONTH_OF_YEAR)
            ? fields.getLong(ChronoField.MONTH_OF_YEAR)
            : 1;
    return ChronoField.MONTH_OF_YEAR.range().isValidValue(month)
        ? Optional.of(LocalDate.of(fields.get(ChronoField.YEAR), (int) month, 1))
        : Optional.empty();
  }

  private static Optional<LocalTime> time(TemporalAccessor fields) {
    if (fields.isSupported(ChronoField.NANO_OF_DAY)) {
      return Optional.of(LocalTime.from(fields));
    }
    if (Arrays.stream(ChronoField.values())
        .noneMatch(field -> field.isTimeBased() && fields.isSupported(field))) {
      return Optional.of(LocalTime.MIDNIGHT);
    }
    // Strict parsing leaves an hour without minutes unresolved.
    if (fields.isSupported(ChronoField.HOUR_OF_DAY)
        && !fields.isSupported(ChronoField.SECOND_OF_MINUTE)
        && !fields.isSupported(ChronoField.NANO_OF_SECOND)) {
      long hour = fields.getLong(ChronoField.HOUR_OF_DAY);
      return ChronoField.HOUR_OF_DAY.range().isValidValue(hour)
          ? Optional.of(LocalTime.of((int) hour, 0))
          : Optional.empty();
    }
    return Optional.empty();
  }

  private static OffsetDateTime withOffset(LocalDateTime time, TemporalAccessor fields) {
    ZoneId zone = fields.query(TemporalQueries.offset());
    if (zone == null) {
      zone = fields.query(TemporalQueries.zoneId());
    }
    return time.atZone(zone == null ? ZoneOffset.UTC : zone).toOffsetDateTime();
  }
}
