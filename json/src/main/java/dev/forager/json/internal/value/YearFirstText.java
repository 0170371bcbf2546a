package dev.forager.json.internal.value;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** Takes apart a date and time in SQL's, ISO 8601's or the compact form, without allocating. */
final class YearFirstText {
  private static final int MAX_OFFSET_SECONDS = 18 * 3600;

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
        && day <= Month.of(month).length(Year.isLeap(year))
        && hour < 24
        && minute < 60
        && second < 60
        && Math.abs(offsetSeconds) <= MAX_OFFSET_SECONDS;
  }

  long epochDay() {
    return LocalDate.of(year, month, day).toEpochDay();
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
