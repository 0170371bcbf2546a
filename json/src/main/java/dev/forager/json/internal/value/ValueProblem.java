package dev.forager.json.internal.value;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.json.internal.syntax.JsonScanner;

/** Why a well-formed value does not fit its column. */
public enum ValueProblem {
  WRONG_KIND(""),
  EMPTY_KEY(": the key of a map cannot be NULL"),
  OUT_OF_RANGE(": out of range"),
  TOO_LONG(": beyond the limit of " + JsonScanner.MAX_NUMBER_LENGTH + " characters in a number"),
  NOT_UTF8(": not valid UTF-8; name the file's charset in " + JsonProperties.ENCODING),
  NOT_BASE64(
      ": not Base64; set "
          + JsonProperties.BINARY_FORMAT
          + "=rawstring to read it as text, which is what Trino and Hive 3.1 write"),
  IMPOSSIBLE_TIME(": no such date or time"),
  UNKNOWN_TIME_FORMAT(": give its pattern in " + JsonProperties.TIMESTAMP_FORMATS),
  NOT_IN_OWN_TIME_FORMATS(
      ": none of the formats in its " + JsonProperties.TIME_FORMATS + " reads it"),
  AMBIGUOUS_NUMBER(
      ": such digits could be a count of days or seconds, a year or a broken date; give days, seconds, millis or a pattern such as yyyy in "
          + JsonProperties.TIME_FORMATS
          + " or "
          + JsonProperties.TIMESTAMP_FORMATS),
  FRACTION_CUT(
      ": its fraction would be cut, which "
          + JsonProperties.ON_CUT
          + " refuses; declare a DECIMAL or DOUBLE"),
  TEXT_CUT(": its end would be cut, which " + JsonProperties.ON_CUT + " refuses; declare a STRING"),
  UNLIKELY_EPOCH(
      ": an epoch number outside the years 1900 to 2199; give its unit in "
          + JsonProperties.TIMESTAMP_FORMATS);

  private final String remark;

  ValueProblem(String remark) {
    this.remark = remark;
  }

  /** What to add after "found this, expected that". */
  public String remark() {
    return remark;
  }
}
