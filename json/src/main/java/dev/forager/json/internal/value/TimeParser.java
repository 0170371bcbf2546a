package dev.forager.json.internal.value;

import dev.forager.core.internal.bytes.Utf8;
import dev.forager.json.internal.table.TimeFormat;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/** Reads dates and times in every form that a table accepts, and holds the last one read. */
public final class TimeParser {
  public static final long FIRST_SECOND = startOfYear(0);
  public static final long END_SECOND = startOfYear(10_000);

  private static final long FIRST_GUESSED_SECOND = startOfYear(1900);
  private static final long END_GUESSED_SECOND = startOfYear(2200);
  private static final int SECONDS_A_DAY = 86_400;
  private static final int MAX_DIGITS_OF_SECONDS = 12;

  private final TimeFormat[] formats;
  private final DecimalText numeral = new DecimalText();
  private final YearFirstText text = new YearFirstText();

  private long writtenSecond;
  private int offsetSeconds;
  private int nano;

  public TimeParser(List<TimeFormat> formats) {
    this.formats = formats.toArray(new TimeFormat[0]);
  }

  /** Returns null on success. */
  public ValueProblem parse(byte[] bytes, int from, int to) {
    for (TimeFormat format : formats) {
      if (parse(format, bytes, from, to) && isRepresentable()) {
        return null;
      }
    }
    if (text.parse(bytes, from, to)) {
      return !takeText()
          ? ValueProblem.IMPOSSIBLE_TIME
          : isRepresentable() ? null : ValueProblem.OUT_OF_RANGE;
    }
    if (text.parseCompact(bytes, from, to) && takeText() && isInGuessedYears()) {
      return null;
    }
    if (!numeral.parse(bytes, from, to)) {
      return ValueProblem.UNKNOWN_TIME_FORMAT;
    }
    int digits = numeral.magnitude();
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
      return numeral.parse(bytes, from, to) && takeEpoch(format.epochScale());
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
