package dev.forager.json.internal.table;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.text.ParsePosition;
import java.time.DateTimeException;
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

/** One entry of {@code timestamp.formats}: the unit of an epoch number, or a pattern for text. */
public final class TimeFormat {
  private static final int NOT_EPOCH = -1;
  private static final ZonedDateTime SAMPLE =
      ZonedDateTime.of(2013, 11, 25, 22, 33, 44, 0, ZoneOffset.UTC);

  private final int epochScale;
  private final DateTimeFormatter pattern;

  private TimeFormat(int epochScale, DateTimeFormatter pattern) {
    this.epochScale = epochScale;
    this.pattern = pattern;
  }

  static List<TimeFormat> listedIn(TableProperties properties) {
    List<TimeFormat> formats = new ArrayList<>();
    for (String entry :
        JsonProperties.TIMESTAMP_FORMATS.find(properties).orElse("").split("(?<!\\\\),", -1)) {
      String name = entry.replace("\\,", ",").trim();
      try {
        if (!name.isEmpty()) {
          formats.add(named(name));
        }
      } catch (IllegalArgumentException | DateTimeException e) {
        throw JsonProperties.TIMESTAMP_FORMATS.invalidIn(
            properties,
            "a comma-separated list of millis, seconds, micros, iso8601, rfc1123 or java.time patterns, but '"
                + name
                + "' is none: "
                + e.getMessage());
      }
    }
    return Collections.unmodifiableList(formats);
  }

  private static TimeFormat named(String name) {
    switch (name.toLowerCase(Locale.ROOT)) {
      case "seconds":
        return new TimeFormat(0, null);
      case "millis":
        return new TimeFormat(3, null);
      case "micros":
        return new TimeFormat(6, null);
      case "iso8601":
        // This is the basic form. The extended one needs no entry, since every table reads it.
        return strict(
            pattern("yyyyMMdd'T'HHmm[ss")
                .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
                .optionalEnd()
                .appendPattern("[X]"));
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
    return new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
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
