package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** The values of an integer or a CHAR or VARCHAR column that lose their fraction or their end. */
final class ObservedCuts {
  /** A double holds every integer that is shorter. */
  private static final int INEXACT_LENGTH = 16;

  private static final int EXCERPT_LENGTH = 40;
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,400}(\\.\\d{1,400})?([eE][+-]?\\d{1,3})?");

  private final ColumnType type;
  private final ObservedNumbers numbers = new ObservedNumbers();
  private int longestInteger;
  private long count;
  private String example;

  ObservedCuts(ColumnType type) {
    this.type = type;
  }

  static boolean canOccurIn(ColumnType type) {
    return type.isInteger() || type.is(Kind.CHAR, Kind.VARCHAR);
  }

  void add(JsonParser json, SurveyedRecord record) throws IOException {
    if ((type.isInteger() ? hasFraction(json) : isTooLong(json)) && count++ == 0) {
      byte[] text = json.getText().getBytes(UTF_8);
      example =
          Excerpts.of(text, 0, text.length, EXCERPT_LENGTH)
              + " in "
              + Excerpts.printable(record.file);
    }
  }

  private boolean hasFraction(JsonParser json) throws IOException {
    int length = json.getTextLength();
    if (json.hasToken(JsonToken.VALUE_NUMBER_INT)
        && length <= longestInteger
        && length < INEXACT_LENGTH) {
      return false;
    }
    String text = json.getText().trim();
    if (!NUMBER.matcher(text).matches()) {
      return false;
    }
    numbers.add(text);
    boolean hasFraction = new BigDecimal(text).stripTrailingZeros().scale() > 0;
    longestInteger =
        json.hasToken(JsonToken.VALUE_NUMBER_INT)
            ? Math.max(longestInteger, length)
            : longestInteger;
    return hasFraction;
  }

  private boolean isTooLong(JsonParser json) throws IOException {
    return json.getTextLength() > type.length()
        && json.getText()
            .codePoints()
            .skip(type.length())
            .anyMatch(sign -> sign != ' ' || type.is(Kind.VARCHAR));
  }

  long count() {
    return count;
  }

  String describe() {
    return Plurals.of(count, "value")
        + (type.isInteger() ? " with a fraction" : " too long for " + type)
        + ", such as "
        + example;
  }

  /** One that holds all that has been seen. */
  ColumnType widerType() {
    return type.isInteger() ? numbers.type() : ColumnType.of(Kind.STRING);
  }
}
