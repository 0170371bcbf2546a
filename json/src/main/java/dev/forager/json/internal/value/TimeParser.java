package dev.forager.json.internal.value;

import dev.forager.core.internal.bytes.ByteWords;
import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.table.TimeFormat;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates and times in every form that a table accepts, and holds the last one read. */
public final class TimeParser {
  public static final int UNUSUAL = -1;
  public static final long FIRST_SECOND = startOfYear(0);
  public static final long END_SECOND = startOfYear(10_000);

  private static final long FIRST_GUESSED_SECOND = startOfYear(1900);
  private static final long END_GUESSED_SECOND = startOfYear(2200);
  private static final int SECONDS_A_DAY = 86_400;
  private static final int MAX_DIGITS_OF_SECONDS = 12;

  private static final int MAX_DIGITS_OF_DAYS = 7;
  private static final int MAX_DIGITS_OF_A_COUNT = 6;
  private static final Pattern DOT_NET = Pattern.compile("/Date\\((-?\\d+)(?:[+-]\\d{4})?\\)/");

  private final TimeFormat[] formats;
  private final boolean triesOthers;
  private final DecimalText numeral = new DecimalText();
  private final YearFirstText text = new YearFirstText();
  private long writtenSecond;
  private int offsetSeconds;
  private int nano;

  /** Tries the given formats, and then those that every table reads. */
  public TimeParser(List<TimeFormat> formats) {
    this(formats, true);
  }

  private TimeParser(List<TimeFormat> formats, boolean triesOthers) {
    this.formats = formats.toArray(new TimeFormat[0]);
    this.triesOthers = triesOthers;
  }

  public static TimeParser only(List<TimeFormat> formats) {
    return new TimeParser(formats, false);
  }

  /** Takes the inside of a string, and returns null on success. */
  public ValueProblem parse(byte[] bytes, int from, int to) {
    return parse(bytes, from, to, true);
  }

  public ValueProblem parse(byte[] bytes, int from, int to, boolean quoted) {
    for (TimeFormat format : formats) {
      if (parse(format, bytes, from, to) && isRepresentable()) {
        return null;
      }
    }
    if (!triesOthers) {
      return ValueProblem.NOT_IN_OWN_TIME_FORMATS;
    }
    if (text.parse(bytes, from, to)) {
      return !takeText()
          ? ValueProblem.IMPOSSIBLE_TIME
          : isRepresentable() ? null : ValueProblem.OUT_OF_RANGE;
    }
    if (!numeral.parse(bytes, from, to)) {
      return parseDotNet(bytes, from, to);
    }
    if (hasListedShape(bytes, from, to)) {
      return ValueProblem.IMPOSSIBLE_TIME;
    }
    // Twelve bare digits are the milliseconds of the years 1973 to 2001.
    if ((quoted || to - from != 12)
        && text.parseCompact(bytes, from, to)
        && takeText()
        && (isInGuessedYears() || writtenSecond >= END_SECOND - SECONDS_A_DAY)) {
      return null;
    }
    return guessEpoch(bytes[from] == '0');
  }

  /**
   * Takes the start of a padded string's inside. If that is a time in the commonest form, returns
   * the index of the closing quote, and else {@link #UNUSUAL}.
   */
  public int parseUsual(byte[] bytes, int from) {
    int end = formats.length == 0 && triesOthers ? text.parseUsual(bytes, from) : from;
    return end > from && bytes[end] == '"' && takeText() ? end : UNUSUAL;
  }

  /** For a number that is known to count milliseconds. */
  public ValueProblem parseMillis(byte[] bytes, int from, int to) {
    return parse(TimeFormat.MILLIS, bytes, from, to) && isRepresentable()
        ? null
        : ValueProblem.OUT_OF_RANGE;
  }

  private ValueProblem parseDotNet(byte[] bytes, int from, int to) {
    if (bytes[from] != '/') {
      return ValueProblem.UNKNOWN_TIME_FORMAT;
    }
    Matcher date = DOT_NET.matcher(Utf8.decode(bytes, from, to));
    return date.matches()
        ? parseMillis(bytes, from + date.start(1), from + date.end(1))
        : ValueProblem.UNKNOWN_TIME_FORMAT;
  }

  private boolean hasListedShape(byte[] bytes, int from, int to) {
    for (TimeFormat format : formats) {
      if (!format.isEpoch()
          && ByteWords.skipDigits(bytes, from) >= to
          && format.hasShapeOf(Utf8.decode(bytes, from, to))) {
        return true;
      }
    }
    return false;
  }

  private ValueProblem guessEpoch(boolean startsWithZero) {
    int digits = numeral.magnitude();
    long century = digits == 8 && !numeral.isNegative() ? numeral.digits(7, 6) : 0;
    if ((digits > 0 && (digits <= MAX_DIGITS_OF_A_COUNT || startsWithZero))
        || (century >= 19 && century <= 21)) {
      return ValueProblem.AMBIGUOUS_NUMBER;
    }
    int scale = digits <= 11 ? 0 : digits <= 14 ? 3 : digits <= 17 ? 6 : 9;
    return takeEpoch(scale) && isInGuessedYears() ? null : ValueProblem.UNLIKELY_EPOCH;
  }

  /** The second in UTC. */
  public long epochSecond() {
    return writtenSecond - offsetSeconds;
  }

  public int nano() {
    return nano;
  }

  /** The date as written, with no offset applied. */
  public long epochDay() {
    return Math.floorDiv(writtenSecond, (long) SECONDS_A_DAY);
  }

  private boolean parse(TimeFormat format, byte[] bytes, int from, int to) {
    if (format.isEpoch()) {
      return numeral.parse(bytes, from, to)
          && (format.equals(TimeFormat.DAYS) ? takeDays() : takeEpoch(format.epochScale()));
    }
    if (!triesOthers && format.equals(TimeFormat.ISO_8601) && text.parse(bytes, from, to)) {
      return takeText();
    }
    Optional<OffsetDateTime> parsed = format.parse(Utf8.decode(bytes, from, to));
    parsed.ifPresent(
        time ->
            set(
                time.toLocalDateTime().toEpochSecond(ZoneOffset.UTC),
                time.getNano(),
                time.getOffset().getTotalSeconds()));
    return parsed.isPresent();
  }

  private boolean takeText() {
    if (!text.exists()) {
      return false;
    }
    set(text.epochDay() * SECONDS_A_DAY + text.secondOfDay(), text.nano(), text.offsetSeconds());
    return true;
  }

  private boolean takeDays() {
    if (numeral.magnitude() > MAX_DIGITS_OF_DAYS || numeral.hasFraction()) {
      return false;
    }
    long days = numeral.digits(MAX_DIGITS_OF_DAYS - 1, 0);
    set((numeral.isNegative() ? -days : days) * SECONDS_A_DAY, 0, 0);
    return true;
  }

  private boolean takeEpoch(int scale) {
    int magnitude = numeral.magnitude();
    if (magnitude - scale > MAX_DIGITS_OF_SECONDS) {
      return false;
    }
    long seconds = numeral.digits(magnitude - 1, scale);
    int nanos = (int) numeral.digits(scale - 1, scale - 9);
    if (!numeral.isNegative()) {
      set(seconds, nanos, 0);
    } else if (nanos == 0) {
      set(-seconds, 0, 0);
    } else {
      set(-seconds - 1, 1_000_000_000 - nanos, 0);
    }
    return true;
  }

  private void set(long second, int nanoOfSecond, int offset) {
    writtenSecond = second;
    nano = nanoOfSecond;
    offsetSeconds = offset;
  }

  private boolean isRepresentable() {
    return Math.min(writtenSecond, epochSecond()) >= FIRST_SECOND
        && Math.max(writtenSecond, epochSecond()) < END_SECOND;
  }

  private boolean isInGuessedYears() {
    return writtenSecond >= FIRST_GUESSED_SECOND && writtenSecond < END_GUESSED_SECOND;
  }

  private static long startOfYear(int year) {
    return LocalDate.of(year, 1, 1).atStartOfDay().toEpochSecond(ZoneOffset.UTC);
  }
}
