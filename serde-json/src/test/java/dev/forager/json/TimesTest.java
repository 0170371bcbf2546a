package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.junit.Test;

/** Dates and timestamps. */
public class TimesTest {
  @Test
  public void usualFormsAgreeWithTheJdkAndDamagedOnesWithTheGeneralPath() {
    TestTable table = new TestTable("t:timestamp,d:date");
    Seeded.forAll(
        1500,
        random -> {
          LocalDateTime time =
              LocalDate.of(0, 1, 1)
                  .plusDays(random.nextInt(3_652_425))
                  .atTime(random.nextInt(24), random.nextInt(60), 1 + random.nextInt(59));
          String fraction =
              Seeded.oneOf(random, "", ".5", ".001", ".123456", ".12345678", ".123456789");
          String text =
              time.toString().replace("T", Seeded.oneOf(random, "T", " "))
                  + fraction
                  + Seeded.oneOf(random, "", "Z");
          assertThat(table.rows("{'t':'" + text + "','d':'" + time.toLocalDate() + "'}"))
              .containsExactly(
                  "'"
                      + time.toString().replace('T', ' ')
                      + fraction
                      + "'|'"
                      + time.toLocalDate()
                      + "'");

          StringBuilder damaged = new StringBuilder(text);
          damaged.setCharAt(
              random.nextInt(text.length()), "0369:/-. Tx".charAt(random.nextInt(11)));
          // A leading space takes a text off the quick path.
          assertThat(table.skipping("{'t':'" + damaged + "'}").rows())
              .isEqualTo(table.skipping("{'t':' " + damaged + "'}").rows());
        });
  }

  private static Values timestamps(String formats) {
    return new Values("timestamp", "timestamp.formats", formats);
  }

  @Test
  public void yearFirstText() {
    timestamps("")
        .reads("'2024-07-18'", "'2024-07-18 00:00:00'")
        .reads("'2024/7/8 9:05'", "'2024-07-08 09:05:00'")
        .reads("'2024-07-18T10:30:00.123456789Z'", "'2024-07-18 10:30:00.123456789'")
        .reads("'2024-07-18 10:30:00,5 UTC'", "'2024-07-18 10:30:00.5'")
        .reads("'2024-01-01T00:30:00+01:00'", "'2023-12-31 23:30:00'")
        .reads("'2024-01-01 00:00:00 -0330'", "'2024-01-01 03:30:00'")
        .reads("'2024-01-01 08:00:00+08'", "'2024-01-01 00:00:00'")
        .reads("'1582-10-10 00:00:00'", "'1582-10-10 00:00:00'")
        .reads("'2024-03-10 02:30:00'", "'2024-03-10 02:30:00'")
        .refuses("'2023-02-29'", "no such date")
        .refuses("'2024-01-01 24:00:00'")
        .refuses("'0000-00-00'")
        .refuses("'2024-01-01T00:00:00+19:00'")
        .refuses("'9999-12-31T23:00:00-05:00'", "out of range")
        .refuses("'2024-01/02'")
        .refuses("'2024-01-02 10:30 PM'", "timestamp.formats")
        .refuses("'18-07-2024'", "timestamp.formats")
        .refuses("true");
  }

  @Test
  public void compactDigitsComeBeforeEpochs() {
    timestamps("")
        .reads("20240718", "'2024-07-18 00:00:00'")
        .reads("'19000101235959'", "'1900-01-01 23:59:59'")
        .reads("'202403151030'", "'2024-03-15 10:30:00'")
        .reads("202403151030", "'1976-05-31 15:05:51.03'")
        .reads("20240315103000123", "'2024-03-15 10:30:00.123'")
        .reads("99991231235959", "'9999-12-31 23:59:59'")
        .reads("22000101", "'1970-09-12 15:08:21'");
  }

  @Test
  public void epochUnitsAreGuessedBySize() {
    timestamps("")
        .reads("0", "'1970-01-01 00:00:00'")
        .reads("-0.25", "'1969-12-31 23:59:59.75'")
        .reads("1.4696795685e9", "'2016-07-28 04:19:28.5'")
        .reads("100000000000", "'1973-03-03 09:46:40'")
        .reads("100000000000000", "'1973-03-03 09:46:40'")
        .reads("'-1469679568000000001'", "'1923-06-06 19:40:31.999999999'")
        .refuses("99999999999", "timestamp.formats")
        .refuses("-2208988801", "1900")
        .refuses("1e999999999", "timestamp.formats");
  }

  @Test
  public void noEpochIsGuessedFromACountAYearOrABrokenDate() {
    for (String number :
        List.of(
            "1", "19797", "-365", "'2019'", "999999.5", "20240230", "'21991301'", "'01022024'")) {
      timestamps("").refuses(number, "days, seconds", "forager.json.time.formats.");
    }
    timestamps("yyyyMMddHH,ddMMyyyy")
        .reads("1710498600000", "'2024-03-15 10:30:00'")
        .refuses("2024133110", "no such date")
        .refuses("'20240315'", "no such date");
  }

  @Test
  public void dotNetDates() {
    timestamps("")
        .reads("'\\/Date(1710498600000-0800)\\/'", "'2024-03-15 10:30:00'")
        .reads("'/Date(-1)/'", "'1969-12-31 23:59:59.999'")
        .reads("'/Date(-62135596800000)/'", "'0001-01-01 00:00:00'")
        .refuses("'/Date(999999999999999)/'", "out of range")
        .refuses("'/Date()/'");
  }

  @Test
  public void aColumnsOwnFormatsAreTheOnlyOnes() {
    TestTable table =
        new TestTable(
            "d:array<date>,s:struct<at:timestamp,t:timestamp>",
            "forager.json.time.formats.D",
            "days",
            "forager.json.time.formats.at",
            "iso8601,nanos");
    assertThat(
            table.rows(
                "{'d':[19797,'-1'],'s':{'at':5,'t':20240315}}{'s':{'at':'2024-03-15T10:30Z'}}"))
        .containsExactly(
            "['2024-03-15','1969-12-31']|{'at':'1970-01-01 00:00:00.000000005','t':'2024-03-15 00:00:00'}",
            "null|{'at':'2024-03-15 10:30:00','t':null}");
    for (String value : List.of("'2024-03-15'", "20240315", "1.5")) {
      assertThat(table.failure("{'d':" + value + "}"))
          .contains("column d[]", "forager.json.time.formats.");
    }
  }

  @Test
  public void aColumnIsWrittenInTheFirstOfItsOwnFormatsThatHoldsTheTime() {
    TestTable table =
        new TestTable("t:timestamp", "forager.json.time.formats.t", "days,dd.MM.yyyy HH:mm");
    assertThat(table.write(Timestamp.valueOf("2024-03-15 00:00:00"))).isEqualTo("{'t':19797}");
    assertThat(table.write(Timestamp.valueOf("2024-03-15 10:30:00")))
        .isEqualTo("{'t':'15.03.2024 10:30'}");
    assertThatThrownBy(() -> table.write(Timestamp.valueOf("2024-03-15 10:30:01")))
        .hasMessageContainingAll("column t", "can hold 2024-03-15T10:30:01Z");
  }

  @Test
  public void declaredFormatsComeFirstAndInOrder() {
    timestamps("millis")
        .reads("20240718", "'1970-01-01 05:37:20.718'")
        .reads("'2024-07-18'", "'2024-07-18 00:00:00'");
    timestamps("seconds").reads("99999999999", "'5138-11-16 09:46:39'");
    timestamps("yyyyMMddHHmmssSSS").reads("18000101000000123", "'1800-01-01 00:00:00.123'");
    timestamps("micros").reads("-1", "'1969-12-31 23:59:59.999999'");
    timestamps("dd/MM/yyyy, MM/dd/yyyy")
        .reads("'03/04/2024'", "'2024-04-03 00:00:00'")
        .reads("'03/14/2024'", "'2024-03-14 00:00:00'")
        .refuses("'31/02/2024'");
    timestamps("MMM d\\, yyyy h:mm a").reads("'Oct 3, 2024 1:05 PM'", "'2024-10-03 13:05:00'");
    timestamps("dd.MM.yyyy HH")
        .reads("'03.10.2024 13'", "'2024-10-03 13:00:00'")
        .refuses("'03.10.2024 25'");
    timestamps("dd/MMM/yyyy:HH:mm:ss Z")
        .reads("'10/Oct/2000:13:55:36 -0700'", "'2000-10-10 20:55:36'");
    timestamps("uuuu-MM-dd HH:mm VV")
        .reads("'2024-07-01 12:00 Europe/Paris'", "'2024-07-01 10:00:00'");
    timestamps("yyyy-MM").reads("'2024-07'", "'2024-07-01 00:00:00'");
    timestamps("rfc1123")
        .reads("'Tue, 3 Jun 2008 11:05:30 GMT'", "'2008-06-03 11:05:30'")
        .refuses("'31 Jun 2008 11:05:30 GMT'");
    timestamps("iso8601")
        .reads("'20240718T103000.5Z'", "'2024-07-18 10:30:00.5'")
        .reads("'2024-07-18T10:30:00Z'", "'2024-07-18 10:30:00'");
  }

  @Test
  public void aDateIsTakenAsWritten() {
    new Values("date")
        .reads("'2024-07-18T23:00:00-05:00'", "'2024-07-18'")
        .reads("-1000000", "'1969-12-20'")
        .reads("''", "null");
    new Values("date", "timestamp.formats", "dd.MM.yyyy HH:mmXXX")
        .reads("'18.07.2024 00:30+02:00'", "'2024-07-18'");
  }
}
