package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.Paimon.decimal;
import static dev.forager.itests.Paimon.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.paimon.data.GenericRow;
import org.junit.Rule;
import org.junit.Test;

/** The JVM's zone, St. John's, skips 02:30 on 10 March 2024. */
public class PaimonTypesIT {
  private static final String PRIMITIVES =
      "b BOOLEAN, t TINYINT, s SMALLINT, i INT, l BIGINT, f FLOAT, d DOUBLE, small DECIMAL(5,2), large DECIMAL(38,10),"
          + " c CHAR(4), v VARCHAR(4), text STRING, bytes BYTES, fixed BINARY(2), day DATE,"
          + " local_time TIMESTAMP(6), zoned TIMESTAMP(6) WITH LOCAL TIME ZONE";

  @Rule public final Hive hive = new Hive();

  private static GenericRow primitives() {
    return row(
        true,
        Byte.MIN_VALUE,
        Short.MAX_VALUE,
        Integer.MIN_VALUE,
        Long.MAX_VALUE,
        1.5f,
        -2.25,
        decimal("-123.40", 5),
        decimal("1234567890123456789012345678.0123456789", 38),
        "é",
        "日本語 ",
        "a\nb",
        "xyz".getBytes(UTF_8),
        "hi".getBytes(UTF_8),
        LocalDate.of(1901, 2, 3),
        LocalDateTime.parse("1955-11-05T06:00:00.123456"),
        LocalDateTime.parse("2024-07-01T12:00:00.000001"));
  }

  @Test
  public void everyTypeIsReadAndWrittenAtAnyDepth() throws Exception {
    String columns = PRIMITIVES + ", nested MAP<STRING, ARRAY<ROW<" + PRIMITIVES + ">>>";
    GenericRow full = new GenericRow(primitives().getFieldCount() + 1);
    IntStream.range(0, primitives().getFieldCount())
        .forEach(i -> full.setField(i, primitives().getField(i)));
    GenericRow nulls = new GenericRow(primitives().getFieldCount());
    full.setField(
        nulls.getFieldCount(),
        row(Map.of("k", Arrays.asList(primitives(), null, nulls))).getField(0));

    for (String format : List.of("parquet", "orc", "avro")) {
      Paimon source =
          new Paimon(hive.folder(format), columns, "file.format", format)
              .write(full, new GenericRow(full.getFieldCount()));
      hive.create(format, STORED_BY);
      assertThat(hive.rows("SELECT * FROM " + format + " WHERE b"))
          .containsExactly(
              "true|-128|32767|-2147483648|9223372036854775807|1.5|-2.25|-123.40|1234567890123456789012345678.0123456789|é   |日本語 |a\nb|xyz|hi"
                  + "|1901-02-03|1955-11-05 06:00:00.123456|2024-07-01 12:00:00.000001|{'k':[{'b':true,'t':-128,'s':32767,'i':-2147483648,"
                  + "'l':9223372036854775807,'f':1.5,'d':-2.25,'small':-123.4,'large':1234567890123456789012345678.0123456789,'c':'é   ',"
                  + "'v':'日本語 ','text':'a\\nb','bytes':xyz,'fixed':hi,'day':'1901-02-03','local_time':'1955-11-05 06:00:00.123456',"
                  + "'zoned':'2024-07-01 12:00:00.000001'},null,{'b':null,'t':null,'s':null,'i':null,'l':null,'f':null,'d':null,'small':null,"
                  + "'large':null,'c':null,'v':null,'text':null,'bytes':null,'fixed':null,'day':null,'local_time':null,'zoned':null}]}");

      Engine engine =
          Map.of("parquet", Engine.TEZ, "orc", Engine.MR, "avro", Engine.TEZ_ROWS).get(format);
      Paimon copy =
          format.equals("orc")
              ? new Paimon(
                  hive.folder("orc_copy"),
                  columns,
                  "file.format",
                  format,
                  "bucket",
                  "1",
                  "bucket-key",
                  "i")
              : new Paimon(hive.folder(format + "_copy"), columns, "file.format", format);
      hive.create(format + "_copy", STORED_BY);
      hive.use(engine);
      hive.run("INSERT INTO " + format + "_copy SELECT * FROM " + format);
      hive.use(Engine.FETCH);
      assertThat(copy.rows()).as(format).containsExactlyInAnyOrderElementsOf(source.rows());
    }
  }

  @Test
  public void longCollectionsOutgrowABatch() throws Exception {
    List<GenericRow> elements =
        IntStream.range(0, 3000)
            .mapToObj(i -> i % 3 == 0 ? null : row(i % 2 == 0 ? null : "x" + i, List.of(i)))
            .toList();
    new Paimon(hive.folder("t"), "a ARRAY<ROW<s STRING, l ARRAY<INT>>>")
        .write(row(elements), row(elements));
    hive.create("t", STORED_BY);

    hive.expectEverywhere(
        "SELECT count(*), count(e.s), sum(e.l[0]) FROM t LATERAL VIEW explode(a) x AS e",
        "6000|2000|6000000");
  }

  @Test
  public void timestampsKeepTheirNanosecondsInAnyYearAndZone() throws Exception {
    List<String> times =
        List.of(
            "1969-12-31 23:59:58.999999999",
            "1883-01-01 00:00:00.000000001",
            "1500-03-01 12:00:00.5",
            "2024-03-10 02:30:00.123456789",
            "9999-12-31 23:59:59.999999999");
    List<String> expected =
        times.stream().map(time -> LocalDateTime.parse(time.replace(' ', 'T')).toString()).toList();

    for (String format : List.of("parquet", "orc")) {
      Paimon paimon = new Paimon(hive.folder(format), "t TIMESTAMP(9)", "file.format", format);
      hive.create(format, STORED_BY);
      hive.run(
          "INSERT INTO "
              + format
              + " VALUES "
              + times.stream().map(time -> "('" + time + "')").collect(joining(",")));

      hive.expectEverywhere(
          "SELECT cast(t AS STRING) FROM " + format, times.toArray(String[]::new));
      assertThat(inUtc(paimon)).as(format).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  /** Paimon's own ORC reader is right only where the JVM's zone has no changes. */
  private List<String> inUtc(Paimon paimon) throws Exception {
    Command.Result result =
        new Command(
                hive.folder("reader"),
                Map.of(),
                List.of(
                    System.getProperty("java.home") + "/bin/java",
                    "-Duser.timezone=UTC",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Paimon.class.getName(),
                    paimon.table().location().toUri().getPath()))
            .await();
    assertThat(result.status()).as(result.err()).isZero();
    return result.out().lines().toList();
  }

  @Test
  public void paimonsOwnNanosecondsBefore1970AreRead() throws Exception {
    LocalDateTime time = LocalDateTime.parse("1969-07-20T20:17:40.123456789");
    for (String format : List.of("parquet", "orc")) {
      new Paimon(
              hive.folder(format),
              "t TIMESTAMP(9), z TIMESTAMP(9) WITH LOCAL TIME ZONE",
              "file.format",
              format)
          .write(row(time, time));
      hive.create(format, STORED_BY);
      assertThat(hive.rows("SELECT * FROM " + format))
          .containsExactly("1969-07-20 20:17:40.123456789|1969-07-20 20:17:40.123456789");
    }
  }

  @Test
  public void aZonedTimestampMayBeDeclaredAsOne() throws Exception {
    Paimon paimon =
        new Paimon(hive.folder("t"), "z TIMESTAMP(3) WITH LOCAL TIME ZONE")
            .write(row(LocalDateTime.parse("2024-01-01T00:00:00")));
    hive.create("t", "(z TIMESTAMP WITH LOCAL TIME ZONE)" + STORED_BY);
    hive.set("hive.local.time.zone", "Asia/Tokyo");
    hive.run("INSERT INTO t VALUES ('2024-06-01 09:00:00')");

    hive.expectEverywhere(
        "SELECT cast(z AS STRING) FROM t",
        "2024-01-01 09:00:00.0 Asia/Tokyo",
        "2024-06-01 09:00:00.0 Asia/Tokyo");
    assertThat(paimon.rows()).containsExactly("2024-01-01T00:00", "2024-06-01T00:00");
  }

  @Test
  public void aValueThatPaimonWouldChangeIsRefused() throws Exception {
    Paimon paimon =
        new Paimon(
            hive.folder("t"),
            "t TIMESTAMP(3), z TIMESTAMP(3) WITH LOCAL TIME ZONE, b VARBINARY(1), a ARRAY<INT NOT NULL>",
            "file.format",
            "orc");
    hive.create("t", STORED_BY);

    hive.expectFailure(
        "INSERT INTO t (t) VALUES ('1969-12-31 23:59:59.0019')",
        "to t: Paimon's ORC files cannot hold it exactly");
    hive.expectFailure(
        "INSERT INTO t (t) VALUES ('1969-12-31 23:59:59.5')",
        "to t: Paimon's ORC files cannot hold it exactly");
    hive.expectFailure(
        "INSERT INTO t (z) VALUES ('2024-03-10 02:30:00')",
        "to z: Paimon's ORC files cannot hold it exactly");
    hive.expectFailure("INSERT INTO t (b) VALUES ('ab')", "Cannot write 2 bytes to b");
    hive.expectFailure("INSERT INTO t (a) SELECT array(1, NULL)", "Cannot write NULL to a.element");
    assertThat(paimon.commits()).isZero();
  }

  @Test
  public void textThatIsLongerThanPaimonDeclaresIsNotCut() throws Exception {
    new Paimon(hive.folder("t"), "v VARCHAR(2)").write(row("abc"));
    hive.create("t", STORED_BY);

    hive.expectFailure(
        "SELECT v FROM t",
        "The value of 3 characters in v does not fit the declared type varchar(2)");
  }
}
