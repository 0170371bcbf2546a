package dev.forager.json.internal.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.TimeFormat;
import dev.forager.json.internal.value.TimeParser;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Writes dates and times in SQL's form, unless one of the table's patterns would misread that, or
 * the column has formats of its own.
 */
final class TimeWriter {
  private static final int SECONDS_A_DAY = 86_400;

  private final JsonWriter writer;
  private final ByteBuilder out;
  private final TimeParser reader;
  private final List<TimeFormat> ownFormats;

  TimeWriter(JsonWriter writer, List<TimeFormat> formats, boolean areOwn) {
    this.writer = writer;
    out = writer.out();
    ownFormats = areOwn ? formats : Collections.emptyList();
    reader =
        areOwn
            ? TimeParser.only(formats)
            : formats.stream().allMatch(TimeFormat::isEpoch) ? null : new TimeParser(formats);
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
    if (!ownFormats.isEmpty()) {
      out.setLength(start - 1);
      writeInOwnFormat(Instant.ofEpochSecond(epochSecond, nano));
    } else if (!endsAsItReadsBack(start, epochSecond, nano)) {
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

  private void writeInOwnFormat(Instant time) {
    for (TimeFormat format : ownFormats) {
      String text = format.format(time).orElse("");
      byte[] utf8 = text.getBytes(UTF_8);
      byte[] padded = Arrays.copyOf(utf8, utf8.length + JsonScanner.PADDING);
      if (readsBack(padded, 0, utf8.length, time.getEpochSecond(), time.getNano())) {
        if (format.isEpoch()) {
          writer.writeNumber(text);
        } else {
          writer.writeString(utf8, utf8.length);
        }
        return;
      }
    }
    throw new UnwritableException(
        "none of the formats in its " + JsonProperties.TIME_FORMATS + " can hold " + time);
  }

  private boolean endsAsItReadsBack(int start, long epochSecond, int nano) {
    out.append('"');
    return reader == null || readsBack(out.bytes(), start, out.length() - 1, epochSecond, nano);
  }

  private boolean readsBack(byte[] text, int from, int to, long epochSecond, int nano) {
    return reader.parse(text, from, to) == null
        && reader.epochSecond() == epochSecond
        && reader.nano() == nano;
  }

  private void appendDate(long epochSecond) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(epochSecond, (long) SECONDS_A_DAY));
    DigitWriter.appendPadded(date.getYear() / 100, 2, out);
    DigitWriter.appendThreePairs(
        date.getYear() % 100, date.getMonthValue(), date.getDayOfMonth(), '-', out);
  }

  private void appendTime(char separator, long epochSecond) {
    int second = (int) Math.floorMod(epochSecond, (long) SECONDS_A_DAY);
    out.append(separator);
    DigitWriter.appendThreePairs(second / 3600, second / 60 % 60, second % 60, ':', out);
  }
}
