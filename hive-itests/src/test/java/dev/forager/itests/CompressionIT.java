package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.Rule;
import org.junit.Test;

/** Compression per table, and naming for other text tables. */
public class CompressionIT {
  private static final String COMPRESS = "mcfed.mapreduce.output.fileoutputformat.compress";
  private static final String HADOOP = "org.apache.hadoop.io.compress.";

  static final Map<String, String> CODECS_BY_ENDING =
      Map.of(
          "deflate",
          HADOOP + "DeflateCodec",
          "gz",
          HADOOP + "GzipCodec",
          "bz2",
          HADOOP + "BZip2Codec",
          "snappy",
          HADOOP + "SnappyCodec",
          "lz4",
          HADOOP + "Lz4Codec",
          "zst",
          HADOOP + "ZStandardCodec",
          "lzo_deflate",
          "com.hadoop.compression.lzo.LzoCodec",
          "lzo",
          "com.hadoop.compression.lzo.LzopCodec",
          "snappy_raw",
          "com.aliyun.odps.io.compress.SnappyRawCodec");

  @Rule public final Hive hive = new Hive();

  private List<String> names(String table) throws IOException {
    return hive.files(table).stream().map(file -> file.getFileName().toString()).toList();
  }

  @Test
  public void everyCodecIsWrittenAndReadByThePackagedJar() throws Exception {
    hive.createTable("t", "ending string", COMPRESS, "True");
    for (Map.Entry<String, String> codec : CODECS_BY_ENDING.entrySet()) {
      hive.run(
          "ALTER TABLE t SET" + Hive.tableProperties(COMPRESS + ".codec", codec.getValue()),
          "INSERT INTO t VALUES ('" + codec.getKey() + "')");
    }
    assertThat(names("t"))
        .containsExactlyInAnyOrderElementsOf(
            CODECS_BY_ENDING.keySet().stream().map(ending -> "000000_0." + ending).toList());
    hive.expectEverywhere("SELECT * FROM t", CODECS_BY_ENDING.keySet().toArray(String[]::new));
  }

  @Test
  public void aFileOfSeveralMegabytesReadsBackInEveryCodec() throws Exception {
    hive.createTable("t", "n int, padding string", COMPRESS, "true");
    for (String codec : CODECS_BY_ENDING.values()) {
      hive.run(
          "ALTER TABLE t SET" + Hive.tableProperties(COMPRESS + ".codec", codec),
          "INSERT INTO t SELECT n, repeat(md5(cast(n AS string)), 10)"
              + " FROM (SELECT posexplode(split(repeat('x,', 9999), ',')) AS (n, x)) s");
    }
    assertThat(
            hive.rows(
                "SELECT count(*), count(DISTINCT n) FROM t"
                    + " WHERE padding = repeat(md5(cast(n AS string)), 10)"))
        .containsExactly("90000|10000");
  }

  @Test
  public void theTableOutranksTheSession() throws Exception {
    hive.run(
        "SET hive.exec.compress.output=true",
        "SET mapreduce.output.fileoutputformat.compress.codec=" + HADOOP + "GzipCodec");
    hive.createTable("unset_table", "n int");
    hive.createTable("plain", "n int", COMPRESS, "false");
    hive.createTable("deflated", "n int", COMPRESS, "true");
    hive.createTable("none_named", "n int", "forager.compression", "none");
    hive.createTable("zstd_named", "n int", "forager.compression", "zstd");
    hive.run(
        "FROM (SELECT 1 AS n) s INSERT INTO unset_table SELECT n INSERT INTO plain SELECT n INSERT INTO deflated SELECT n"
            + " INSERT INTO none_named SELECT n INSERT INTO zstd_named SELECT n");
    assertThat(List.of(names("none_named"), names("zstd_named")))
        .containsExactly(List.of("000000_0"), List.of("000000_0.zst"));
    assertThat(List.of(names("unset_table"), names("plain"), names("deflated")))
        .containsExactly(List.of("000000_0.gz"), List.of("000000_0"), List.of("000000_0.deflate"));
  }

  @Test
  public void aCodecWithoutItsFlagIsWarnedOfOnceWhereItMatters() throws Exception {
    String create =
        "CREATE EXTERNAL TABLE t (n int) STORED AS FORAGER_JSON"
            + hive.location("t")
            + Hive.tableProperties(COMPRESS + ".codec", HADOOP + "GzipCodec");
    for (String statement : List.of(create, "INSERT INTO t VALUES (1)")) {
      assertThat(hive.logOf(statement))
          .as(statement)
          .filteredOn(line -> line.contains("Forager: "))
          .singleElement()
          .asString()
          .contains(hive.database() + ".t", "uncompressed", "forager.compression=gzip");
    }
    assertThat(names("t")).containsExactly("000000_0");
    assertThat(hive.logOf("SELECT * FROM t")).noneMatch(line -> line.contains("Forager: "));
    hive.expectFailure(
        "CREATE EXTERNAL TABLE u (n int) STORED AS FORAGER_JSON"
            + Hive.tableProperties("forager.compression", "gzip", COMPRESS, "false"),
        "forager.compression='gzip' contradicts " + COMPRESS);
  }

  @Test
  public void bucketsAreCompressedButNotNamed() throws Exception {
    String buckets = "(n int) CLUSTERED BY (n) INTO 4 BUCKETS STORED AS FORAGER_JSON";
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t "
            + buckets
            + Hive.tableProperties("odps.external.data.output.suffix", "x"),
        "CLUSTERED BY");
    hive.create("t", buckets, COMPRESS, "true");
    hive.use(Engine.MR);
    hive.run("INSERT INTO t VALUES (1), (2)", "INSERT INTO t VALUES (3)");
    hive.expectEverywhere("SELECT * FROM t", "1", "2", "3");
  }

  @Test
  public void otherTextTablesAreNamedAndCheckedBeforeAWrite() throws Exception {
    hive.create(
        "t",
        "(n int, s string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' STORED AS INPUTFORMAT 'org.apache.hadoop.mapred.TextInputFormat' OUTPUTFORMAT 'dev.forager.output.NamedTextOutputFormat'",
        "odps.external.data.enable.extension",
        "true");
    hive.run(
        "INSERT INTO t VALUES (1, 'x')",
        "ALTER TABLE t SET" + Hive.tableProperties("odps.external.data.output.prefix", "_hidden"));
    hive.expectFailure("INSERT INTO t VALUES (2, 'y')", "_hidden", "Hadoop hides");
    assertThat(names("t")).singleElement().asString().endsWith("_000000_0.txt");
    assertThat(hive.lines("t")).containsExactly("1,x");
  }

  @Test
  public void aBzip2FileIsSplitAmongTasks() throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(file, 1)) {
      out.write(numbers());
    }
    hive.write("t/a.bz2", file.toByteArray());
    hive.createTable("t", "n int");
    hive.createTable("copy", "n int");
    hive.splitEvery(file.size() / 4);
    hive.set("hive.merge.mapfiles", "false");
    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      hive.run("INSERT OVERWRITE TABLE copy SELECT * FROM t");
      assertThat(hive.files("copy"))
          .as("writers on %s", engine)
          .filteredOn(part -> part.toFile().length() > 0)
          .hasSizeGreaterThan(2);
    }
    hive.expectEverywhere("SELECT count(*), sum(n) FROM t", "100000|5000050000");
  }

  private static byte[] numbers() {
    return IntStream.rangeClosed(1, 100_000)
        .mapToObj(n -> "{\"n\":" + n + "}\n")
        .collect(joining())
        .getBytes(UTF_8);
  }

  @Test
  public void aCompressedFileWithNoEndingIsReadOnceHoweverItIsSplit() throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(file)) {
      out.write(numbers());
    }
    hive.write("t/delivery", file.toByteArray());
    hive.createTable("t", "n int");
    hive.splitEvery(file.size() / 4);
    hive.expectEverywhere("SELECT count(*), sum(n) FROM t", "100000|5000050000");
  }
}
