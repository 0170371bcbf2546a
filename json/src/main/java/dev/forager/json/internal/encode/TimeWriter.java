package dev.forager.json.internal.encode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.table.TimeFormat;
import dev.forager.json.internal.value.TimeParser;
import java.time.LocalDate;
import java.util.List;

/** Writes dates and times in SQL's form, unless one of the table's patterns would misread that. */
final class TimeWriter {
  private static final int SECONDS_A_DAY = 86_400;

  private final ByteBuilder out;
  private final TimeParser reader;

  TimeWriter(ByteBuilder out, List<TimeFormat> formats) {
    this.out = out;
    reader = formats.stream().allMatch(TimeFormat::isEpoch) ? null : new TimeParser(formats);
  }

  void writeDate(long epochDay) {
    int start = begin(epochDay * SECONDS_A_DAY);
    end(start, epochDay * SECONDS_A_DAY, 0);
  }

  void writeTimestamp(long epochSecond, int nano) {
    int start = begin(epochSecond);
    appendTime(' ', epochSecond);
    if (nano != 0) {
      DigitWriter.appendFraction(nano, 9, out);
    }
    end(start, epochSecond, nano);
  }

  private int begin(long epochSecond) {
    if (epochSecond < TimeParser.FIRST_SECOND || epochSecond >= TimeParser.END_SECOND) {
      throw new UnwritableException("its year is outside 0000 to 9999");
    }
    out.append('"');
    int start = out.length();
    appendDate(epochSecond);
    return start;
  }

  private void end(int start, long epochSecond, int nano) {
    if (!endsAsItReadsBack(start, epochSecond, nano)) {
      out.setLength(start);
      appendDate(epochSecond);
      appendTime('T', epochSecond);
      out.append('.');
      DigitWriter.appendPadded(nano, 9, out);
      if (!endsAsItReadsBack(start, epochSecond, nano)) {
        throw new UnwritableException(
            "the table's " + JsonProperties.TIMESTAMP_FORMATS + " would read it as another time");
      }
    }
  }

  private boolean endsAsItReadsBack(int start, long epochSecond, int nano) {
    out.append('"');
    return reader == null
        || (reader.parse(out.bytes(), start, out.length() - 1) == null
            && reader.epochSecond() == epochSecond
            && reader.nano() == nano);
  }

  private void appendDate(long epochSecond) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(epochSecond, (long) SECONDS_A_DAY));
    DigitWriter.appendPadded(date.getYear(), 4, out);
    appendTwoDigits('-', date.getMonthValue());
    appendTwoDigits('-', date.getDayOfMonth());
  }

  private void appendTime(char separator, long epochSecond) {
    long second = Math.floorMod(epochSecond, (long) SECONDS_A_DAY);
    appendTwoDigits(separator, second / 3600);
    appendTwoDigits(':', second / 60 % 60);
    appendTwoDigits(':', second % 60);
  }

  private void appendTwoDigits(char separator, long value) {
    out.append(separator);
    DigitWriter.appendPadded(value, 2, out);
  }
}
