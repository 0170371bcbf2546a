package dev.forager.itests;

import static dev.forager.itests.Hudi.STORED_AS;
import static dev.forager.itests.Hudi.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.junit.Rule;
import org.junit.Test;

/** The JVM's zone, St. John's, skips 02:30 on 10 March 2024. */
public class HudiTypesIT {
  private static final String PRIMITIVES =
      fields(
          "tiny",
          "'int'",
          "small",
          "'int'",
          "i",
          "'int'",
          "l",
          "'long'",
          "f",
          "'float'",
          "d",
          "'double'",
          "b",
          "'boolean'",
          "bytes",
          "'bytes'",
          "m",
          "{'type':'bytes','logicalType':'decimal','precision':30,'scale':2}",
          "vc",
          "'string'",
          "c",
          "'string'",
          "day",
          "{'type':'int','logicalType':'date'}",
          "zoned",
          "{'type':'long','logicalType':'timestamp-micros'}",
          "wall",
          "{'type':'long','logicalType':'timestamp-millis'}");
  private static final String DECLARED =
      "tiny:TINYINT, small:SMALLINT, i:INT, l:BIGINT, f:FLOAT, d:DOUBLE, b:BOOLEAN, bytes:BINARY, m:DECIMAL(30,2), vc:VARCHAR(2), c:CHAR(3),"
          + " `day`:DATE, zoned:TIMESTAMP, wall:TIMESTAMP";

  @Rule public final Hive hive = new Hive();

  /** Nullable fields, from names and types in turn. */
  private static String fields(String... parts) {
    return IntStream.range(0, parts.length / 2)
        .mapToObj(
            i ->
                "{'name':'"
                    + parts[2 * i]
                    + "','type':['null',"
                    + parts[2 * i + 1]
                    + "],'default':null}")
        .collect(joining(","));
  }

  private static Stream<Object> primitives() {
    return Stream.of(
        -128,
        32767,
        7,
        Long.MIN_VALUE,
        1.5f,
        -2.25,
        true,
        ByteBuffer.wrap("xyz".getBytes(UTF_8)),
        ByteBuffer.wrap(BigInteger.valueOf(-12345).toByteArray()),
        "日本",
        "é",
        (int) LocalDate.of(1500, 2, 3).toEpochDay(),
        -1L,
        Instant.parse("2024-03-10T02:30:00.125Z").toEpochMilli());
  }

  private static Schema present(Schema record, String field) {
    return record.getField(field).schema().getTypes().get(1);
  }

  @Test
  public void everyTypeReadsAlikeFromBaseFilesAndLogs() throws Exception {
    Schema schema =
        Hudi.schema(
            PRIMITIVES
                + ","
                + fields(
                    "nested",
                        "{'type':'map','values':{'type':'array','items':{'type':'record','name':'inner','fields':["
                            + PRIMITIVES
                            + "]}}}",
                    "numbers", "{'type':'array','items':'int'}",
                    "fixed",
                        "{'type':'fixed','name':'two','size':2,'logicalType':'decimal','precision':4,'scale':1}"));
    GenericRecord inner =
        record(present(schema, "nested").getValueType().getElementType(), primitives().toArray());
    Function<String, List<GenericRecord>> rows =
        id ->
            List.of(
                record(
                    schema,
                    Stream.of(
                            Stream.of("a", id, 1L),
                            primitives(),
                            Stream.of(
                                Map.of("k", List.of(inner)),
                                List.of(1, 2),
                                new GenericData.Fixed(
                                    present(schema, "fixed"), new byte[] {-1, -2})))
                        .flatMap(values -> values)
                        .toArray()),
                record(schema, "a", id + "-null", 1L));
    String columns =
        DECLARED.replace(':', ' ')
            + ", nested MAP<STRING, ARRAY<STRUCT<"
            + DECLARED
            + ">>>, numbers ARRAY<BIGINT>, fixed DECIMAL(5,1)";
    // The JDBC driver would move a skipped time.
    String select =
        "SELECT tiny, small, i, l, f, d, b, bytes, m, vc, c, `day`, zoned, cast(wall AS STRING), nested, numbers, fixed FROM ";
    String full =
        "-128|32767|7|-9223372036854775808|1.5|-2.25|true|xyz|-123.45|日本|é  |1500-02-03|1969-12-31 23:59:59.999999|2024-03-10 02:30:00.125"
            + "|{'k':[{'tiny':-128,'small':32767,'i':7,'l':-9223372036854775808,'f':1.5,'d':-2.25,'b':true,'bytes':xyz,'m':-123.45,'vc':'日本',"
            + "'c':'é  ','day':'1500-02-03','zoned':'1969-12-31 23:59:59.999999','wall':'2024-03-10 02:30:00.125'}]}|[1,2]|-0.2";
    String nulls = String.join("|", Collections.nCopies(17, "null"));

    Iterator<String> codecs = List.of("gzip", "snappy", "zstd").iterator();
    for (HudiVersion version : HudiVersion.values()) {
      Hudi hudi =
          Hudi.mergeOnRead(
              version,
              hive.folder(version.name()),
              "hoodie.parquet.compression.codec",
              codecs.next());
      hudi.write("insert", rows.apply("base"));
      hudi.write("log", rows.apply("avro"));
      // Version 0.12 writes Parquet blocks only with Hadoop 2.
      hudi.with(
              "hoodie.logfile.data.block.format", version == HudiVersion.V0_12 ? "avro" : "parquet")
          .write("log", rows.apply("parquet"));
      hive.create(version.name(), "(" + columns + ")" + STORED_AS);
      assertThat(hive.rows(select + version))
          .as(version.name())
          .containsExactlyInAnyOrder(full, full, full, nulls, nulls, nulls);
    }
    hive.expectEverywhere(select + "V1_0", full, full, full, nulls, nulls, nulls);
  }

  @Test
  public void columnsMatchByNameInEachFile() throws Exception {
    String struct = "{'type':'record','name':'s','fields':[%s]}";
    Schema before = Hudi.schema(fields("N", "'int'", "s", struct.formatted(fields("x", "'int'"))));
    Schema after =
        Hudi.schema(
            fields(
                "N",
                "'long'",
                "s",
                struct.formatted(fields("x", "'int'", "y", "'int'")),
                "added",
                "'string'"));
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V0_15, hive.folder("t"));
    hudi.write(
        "insert",
        List.of(
            record(before, "a", "1", 1L, 300, record(present(before, "s"), 1)),
            record(before, "a", "2", 1L, 2)));
    hudi.write(
        "log",
        List.of(record(after, "a", "3", 1L, 1L << 40, record(present(after, "s"), 1, 2), "new")));
    hive.create("t", "(added STRING, missing INT, s STRUCT<y:INT, z:INT>, n BIGINT)" + STORED_AS);

    hive.expectEverywhere(
        "SELECT * FROM t",
        "null|null|{'y':null,'z':null}|300",
        "null|null|null|2",
        "new|null|{'y':2,'z':null}|1099511627776");
    hive.run("CREATE EXTERNAL TABLE wrong (id INT, ts TIMESTAMP)" + STORED_AS + hive.location("t"));
    hive.expectFailure(
        "SELECT * FROM wrong",
        "id is stored as string but declared as int; ts is stored as bigint but declared as timestamp");
    hive.run(
        "CREATE EXTERNAL TABLE narrow (n TINYINT)"
            + STORED_AS
            + hive.location("t")
            + Hive.tableProperties("forager.hudi.read", "read-optimized"));
    hive.expectFailure(
        "SELECT * FROM narrow", "The value 300 in n does not fit the declared type tinyint");
  }

  /** Hudi 0.14.1 and 0.15 wrote such files, and later versions correct only the table's schema. */
  @Test
  public void millisecondsLabelledAsMicrosecondsFollowTheTable() throws Exception {
    long millis = Instant.parse("2024-07-10T17:07:04.939Z").toEpochMilli();
    Function<String, Schema> labelled =
        unit -> Hudi.schema(fields("at", "{'type':'long','logicalType':'timestamp-" + unit + "'}"));
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V0_15, hive.folder("t"));
    Schema wrong = labelled.apply("micros");
    hudi.write(
        "insert",
        List.of(
            record(wrong, "a", "alone", 1L, millis),
            record(wrong, "a", "true micros", 1L, millis * 1000),
            record(wrong, "b", "beside a log", 1L, millis)));
    hudi.write("log", List.of(record(wrong, "b", "logged", 1L, millis)));
    hudi.write(
        "insert", List.of(record(labelled.apply("millis"), "c", "labelled well", 1L, millis)));
    hive.create("t", "(id STRING, at TIMESTAMP)" + STORED_AS);
    hive.expectEverywhere(
        "SELECT id FROM t WHERE at = TIMESTAMP '2024-07-10 17:07:04.939'",
        "alone",
        "true micros",
        "beside a log",
        "logged",
        "labelled well");
  }

  @Test
  public void filtersSkipRowGroupsAndChangeNothing() throws Exception {
    Schema schema =
        Hudi.schema(
            fields(
                "n",
                "'int'",
                "s",
                "'string'",
                "c",
                "'string'",
                "at",
                "{'type':'long','logicalType':'timestamp-millis'}"));
    IntFunction<GenericRecord> row =
        n ->
            record(
                schema,
                "a",
                "%04d".formatted(n % 1500),
                (long) n,
                n % 7 == 0 ? null : n,
                "s" + n / 100,
                n < 700 ? "a " : "b",
                n * 1000L);
    Hudi hudi =
        Hudi.mergeOnRead(
            HudiVersion.V0_15,
            hive.folder("t"),
            "hoodie.parquet.block.size",
            "4000",
            "hoodie.compaction.payload.class",
            Hudi.PAYLOADS + "OverwriteWithLatestAvroPayload");
    hudi.write("insert", IntStream.range(0, 1500).mapToObj(row).toList());
    hive.create("t", "(n BIGINT, s STRING, c CHAR(3), at TIMESTAMP)" + STORED_AS);
    hive.splitEvery(200_000);
    hive.expectEverywhere(
        "SELECT count(*), sum(n) FROM t",
        "1500|" + IntStream.range(0, 1500).filter(n -> n % 7 != 0).sum());

    hive.run(
        "CREATE EXTERNAL TABLE narrow (n TINYINT, ts BIGINT)" + STORED_AS + hive.location("t"));
    assertThat(hive.rows("SELECT n FROM narrow WHERE ts = 1"))
        .as("skips the groups whose values do not fit")
        .containsExactly("1");

    hudi.write("log", IntStream.range(0, 100).mapToObj(n -> row.apply(1500 + 13 * n)).toList());
    new RandomFilters(
            6,
            Map.of(
                "n", List.of("13", "250", "1499", "1513", "3000000000"),
                "s", List.of("'s0'", "'s12'", "'s20'"),
                "c", List.of("'a'", "'b '"),
                "at", List.of("'1970-01-01 00:05:00'", "TIMESTAMP '1970-01-01 00:20:00.0005'")))
        .expectSameRows(hive, "t", Integer.getInteger("forager.filters", 12));
  }
}
