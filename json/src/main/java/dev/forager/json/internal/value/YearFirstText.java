package dev.forager.json.internal.value;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.forager.core.internal.bytes.ByteWords;
import java.time.Month;
import java.time.Year;

/** Takes apart a date and time in SQL's, ISO 8601's or the compact form, without allocating. */
final class YearFirstText {
  private static final int MAX_OFFSET_SECONDS = 18 * 3600;

  private static final int DAYS_BEFORE_EPOCH = 865_566;
  private static final long YEAR_AND_MONTH = wordOf("0000-00-");
  private static final long YEAR_AND_MONTH_SEPARATORS = 0xFF0000FF00000000L;
  private static final long CLOCK = wordOf("00:00:00");
  private static final long CLOCK_SEPARATORS = 0x0000FF0000FF0000L;

  private byte[] bytes;
  private int at;
  private int end;
  private boolean wellFormed;

  private int year;
  private int month;
  private int day;
  private int hour;
  private int minute;
  private int second;
  private int nano;
  private int offsetSeconds;

  /** Whether the text has the form {@code 2024-7-18[ 10:30[:00[.123]]][zone]}. */
  boolean parse(byte[] text, int from, int to) {
    start(text, from, to);
    year = number(4, 4);
    char separator = accept('/') ? '/' : '-';
    if (!wellFormed || (separator == '-' && !accept('-'))) {
      return false;
    }
    month = number(1, 2);
    expect(separator);
    day = number(1, 2);
    if (accept('T') || accept('t') || (isDigit(at + 1) && accept(' '))) {
      parseTime();
    }
    if (at < end) {
      parseZone();
    }
    return wellFormed && at == end;
  }

  /**
   * Reads {@code 2024-07-18[ 10:30:00[.123456][Z]]} from a padded text, a word at a time. Returns
   * where that ends, which is the start if it is not there.
   */
  int parseUsual(byte[] text, int from) {
    long yearAndMonth = ByteWords.at(text, from) ^ YEAR_AND_MONTH;
    long dayAndMore = ByteWords.at(text, from + 8) ^ ByteWords.ONES * '0';
    if (!fits(yearAndMonth, YEAR_AND_MONTH_SEPARATORS) || !fits(dayAndMore & 0xFFFF, 0)) {
      return from;
    }
    long pairs = pairsOf(yearAndMonth);
    year = byteOf(pairs, 0) * 100 + byteOf(pairs, 2);
    month = byteOf(pairs, 5);
    day = byteOf(pairsOf(dayAndMore), 0);
    long clock = ByteWords.at(text, from + 11) ^ CLOCK;
    boolean hasClock =
        (text[from + 10] == ' ' || text[from + 10] == 'T') && fits(clock, CLOCK_SEPARATORS);
    pairs = hasClock ? pairsOf(clock) : 0;
    hour = byteOf(pairs, 0);
    minute = byteOf(pairs, 3);
    second = byteOf(pairs, 6);
    nano = 0;
    offsetSeconds = 0;
    return hasClock ? parseUsualEnd(text, from + 19) : from + 10;
  }

  private int parseUsualEnd(byte[] text, int from) {
    int next = from;
    if (text[from] == '.') {
      long word = ByteWords.at(text, from + 1);
      int digits = ByteWords.firstMarked(ByteWords.markNonDigits(word));
      if (digits == 0) {
        return from;
      }
      nano = (int) ByteWords.digitsValue(word & ByteWords.firstBytes(digits), Long.BYTES) * 10;
      next += 1 + digits;
    }
    return text[next] == 'Z' ? next + 1 : next;
  }

  /**
   * Takes a word less its pattern: whether only digits' values are left, and nothing of the
   * separators.
   */
  private static boolean fits(long values, long separators) {
    long aboveNine = (values | (values + ByteWords.ONES * (0x7F - 9))) & ByteWords.HIGH_BITS;
    return (aboveNine | (values & separators)) == 0;
  }

  /** Each byte becomes the number of two digits that starts at it. */
  private static long pairsOf(long values) {
    return values * 10 + (values >>> Byte.SIZE);
  }

  private static int byteOf(long word, int index) {
    return (int) (word >>> (index * Byte.SIZE)) & 0xFF;
  }

  private static long wordOf(String ascii) {
    return ByteWords.at(ascii.getBytes(US_ASCII), 0);
  }

  /** Whether the text has the form {@code yyyyMMdd[HHmm[ss[SSS]]]}. */
  boolean parseCompact(byte[] text, int from, int to) {
    int length = to - from;
    if (length != 8 && length != 12 && length != 14 && length != 17) {
      return false;
    }
    start(text, from, to);
    year = number(4, 4);
    month = number(2, 2);
    day = number(2, 2);
    if (at < end) {
      hour = number(2, 2);
      minute = number(2, 2);
    }
    second = at < end ? number(2, 2) : 0;
    nano = at < end ? number(3, 3) * 1_000_000 : 0;
    return wellFormed;
  }

  /** Whether the calendar and the clock have such a moment. */
  boolean exists() {
    return month >= 1
        && month <= 12
        && day >= 1
        && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)))
        && hour < 24
        && minute < 60
        && second < 60
        && Math.abs(offsetSeconds) <= MAX_OFFSET_SECONDS;
  }

  /**
   * Counts in years that start in March, so that a leap day comes last, and from 400 years before
   * year 0.
   */
  long epochDay() {
    int beforeMarch = (month - 3) >>> 31;
    int years = year + 400 - beforeMarch;
    int months = month - 3 + 12 * beforeMarch;
    return years * 365L
        + years / 4
        - years / 100
        + years / 400
        + (153 * months + 2) / 5
        + day
        - DAYS_BEFORE_EPOCH;
  }

  int secondOfDay() {
    return hour * 3600 + minute * 60 + second;
  }

  int nano() {
    return nano;
  }

  int offsetSeconds() {
    return offsetSeconds;
  }

  private void start(byte[] text, int from, int to) {
    if (bytes != text) {
      bytes = text;
    }
    at = from;
    end = to;
    wellFormed = true;
    hour = 0;
    minute = 0;
    second = 0;
    nano = 0;
    offsetSeconds = 0;
  }

  private void parseTime() {
    hour = number(1, 2);
    expect(':');
    minute = number(1, 2);
    if (!accept(':')) {
      return;
    }
    second = number(1, 2);
    if (accept('.') || accept(',')) {
      int first = at;
      nano = number(1, 9);
      for (int digits = at - first; digits < 9; digits++) {
        nano *= 10;
      }
      while (isDigit(at)) {
        at++;
      }
    }
  }

  private void parseZone() {
    accept(' ');
    if (accept('Z') || accept('z')) {
      return;
    }
    if (accept('U')) {
      expect('T');
      expect('C');
      return;
    }
    boolean west = accept('-');
    wellFormed &= west || accept('+');
    int hours = number(2, 2);
    int minutes = accept(':') || at < end ? number(2, 2) : 0;
    wellFormed &= minutes < 60;
    offsetSeconds = (west ? -60 : 60) * (hours * 60 + minutes);
  }

  private int number(int minDigits, int maxDigits) {
    int first = at;
    int value = 0;
    while (at - first < maxDigits && isDigit(at)) {
      value = value * 10 + bytes[at++] - '0';
    }
    wellFormed &= at - first >= minDigits;
    return value;
  }

  private boolean isDigit(int index) {
    return index < end && bytes[index] >= '0' && bytes[index] <= '9';
  }

  private boolean accept(char expected) {
    if (at < end && bytes[at] == expected) {
      at++;
      return true;
    }
    return false;
  }

  private void expect(char expected) {
    wellFormed &= accept(expected);
  }
}
