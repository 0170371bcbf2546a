package dev.forager.itests;

import static dev.forager.itests.Hudi.COLUMNS;
import static dev.forager.itests.Hudi.STORED_AS;
import static dev.forager.itests.HudiVersion.V0_12;
import static dev.forager.itests.HudiVersion.V0_15;
import static dev.forager.itests.HudiVersion.V1_0;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.Rule;
import org.junit.Test;

public class HudiTablesIT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void theManualsExampleRuns() throws Exception {
    String instant =
        Hudi.copyOnWrite(V0_12, hive.folder("t"))
            .write("insert", "ds=20250612 1 1 car", "ds=20250613 2 1 bus");
    hive.create(
        "t",
        "(`_hoodie_commit_time` STRING, `_hoodie_commit_seqno` STRING, `_hoodie_record_key` STRING, `_hoodie_partition_path` STRING,"
            + " `_hoodie_file_name` STRING, id STRING, name STRING) PARTITIONED BY (ds STRING) ROW FORMAT SERDE 'dev.forager.hudi.HudiSerDe'"
            + " STORED AS INPUTFORMAT 'dev.forager.hudi.HudiInputFormat' OUTPUTFORMAT 'dev.forager.hudi.ReadOnlyOutputFormat'");

    hive.expectEverywhere("SELECT * FROM t");
    hive.run("MSCK REPAIR TABLE t ADD PARTITIONS");
    assertThat(hive.rows("SELECT * FROM t WHERE ds='20250612'"))
        .singleElement()
        .asString()
        .matches(
            instant
                + "\\|"
                + instant
                + "_\\d+_\\d+\\|1\\|ds=20250612\\|.*\\.parquet\\|1\\|null\\|20250612");
  }

  /** One statement holds all versions, since each job costs a second or two. */
  @Test
  public void allEnginesAgree() throws Exception {
    List<String> tables = new ArrayList<>();
    for (HudiVersion version : HudiVersion.values()) {
      // The Java client of 0.12 keeps no metadata table.
      for (boolean metadata : version == V0_12 ? List.of(false) : List.of(false, true)) {
        String table = version + "_" + metadata;
        Hudi hudi =
            Hudi.mergeOnRead(
                version, hive.folder(table), "hoodie.metadata.enable", Boolean.toString(metadata));
        hudi.write("insert", "2025/06/12 1 1 old", "2025/06/12 2 1 b", "2025/06/12 3 1 gone");
        hudi.log("2025/06/12 1 2 a", "2025/06/12 3 2 -");
        hudi.log("2025/06/13 4 1 b");
        assertThat(Files.exists(hive.folder(table).resolve(".hoodie/metadata")))
            .isEqualTo(metadata);
        hive.create(table, COLUMNS + " PARTITIONED BY (d INT)" + STORED_AS);
        hive.run(
            "ALTER TABLE "
                + table
                + " ADD PARTITION (d=12)"
                + hive.location(table + "/2025/06/12")
                + " PARTITION (d=13)"
                + hive.location(table + "/2025/06/13")
                + " PARTITION (d=14)");
        assertThat(hive.rows("SELECT * FROM " + table))
            .containsExactlyInAnyOrder("1|2|a|12", "2|1|b|12", "4|1|b|13");
        tables.add(table);
      }
    }
    hive.run(
        "CREATE VIEW everything AS "
            + tables.stream()
                .map(table -> "SELECT * FROM " + table)
                .collect(joining(" UNION ALL ")));

    hive.expectEverywhere(
        "SELECT v, d, count(*), sum(ts) FROM everything GROUP BY v, d",
        "a|12|5|10",
        "b|12|5|5",
        "b|13|5|5");
    for (String format : List.of("HiveInputFormat", "CombineHiveInputFormat")) {
      hive.set("hive.input.format", "org.apache.hadoop.hive.ql.io." + format);
      hive.set("hive.tez.input.format", "org.apache.hadoop.hive.ql.io." + format);
      for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
        hive.use(engine);
        assertThat(hive.rows("SELECT * FROM V1_0_true"))
            .containsExactlyInAnyOrder("1|2|a|12", "2|1|b|12", "4|1|b|13");
        assertThat(hive.rows("SELECT count(*) FROM V0_15_true")).containsExactly("3");
        assertThat(
                hive.rows(
                    "SELECT l.id, r.id FROM V0_12_false l JOIN V1_0_false r ON l.v = r.v WHERE l.d != r.d"))
            .containsExactlyInAnyOrder("2|4", "4|2");
      }
    }
  }

  @Test
  public void aTableWithoutPartitionsReadsAllFolders() throws Exception {
    Hudi.copyOnWrite(V0_15, hive.folder("t"))
        .write("insert", "2025/06/12 1 1 a", "__HIVE_DEFAULT_PARTITION__ 2 1 b");
    Hudi.mergeOnRead(V1_0, hive.folder("flat")).log(". 1 1 logged");
    hive.create("t", COLUMNS + STORED_AS, "forager.hudi.read", "read-optimized");
    hive.create("flat", COLUMNS + STORED_AS);

    hive.expectEverywhere("SELECT v FROM t UNION ALL SELECT v FROM flat", "a", "b", "logged");
    hive.use(Engine.TEZ);
    assertThat(String.join("\n", hive.rows("EXPLAIN VECTORIZATION SELECT v FROM t WHERE ts > 0")))
        .contains("hive.vectorized.use.vectorized.input.format IS true", "vectorized: true");
  }

  @Test
  public void compactionAndClusteringChangeNoRow() throws Exception {
    for (HudiVersion version : List.of(V0_15, V1_0)) {
      String t = version.name();
      Hudi hudi = Hudi.mergeOnRead(version, hive.folder(t));
      hive.create(t, COLUMNS + STORED_AS);
      String first = hudi.write("insert", "a 1 1 one", "a 2 1 two");
      hudi.log("a 1 2 uno");
      String compaction = hudi.run("schedule-compaction");
      hudi.log("a 2 2 dos");
      hudi.run("compact", compaction);
      hudi.write("insert", "a 3 1 three");
      assertThat(hive.rows("SELECT v FROM " + t)).containsExactlyInAnyOrder("uno", "dos", "three");

      // The Java client cannot cluster a file group that has logs.
      hudi.run("compact", hudi.run("schedule-compaction"));
      hudi.with("hoodie.clustering.plan.strategy.small.file.limit", "1000000").run("cluster");
      assertThat(hive.rows("SELECT v FROM " + t)).containsExactlyInAnyOrder("uno", "dos", "three");
      hive.run("ALTER TABLE " + t + " SET" + Hive.tableProperties("forager.hudi.as.of", first));
      assertThat(hive.rows("SELECT v FROM " + t)).containsExactlyInAnyOrder("one", "two");

      hudi.write("insert", "a 4 1 four");
      hudi.with(
              "hoodie.cleaner.policy",
              "KEEP_LATEST_FILE_VERSIONS",
              "hoodie.cleaner.fileversions.retained",
              "1")
          .run("clean");
      hive.expectFailure("SELECT v FROM " + t, "as of " + first, "gone");
      hive.run(
          "ALTER TABLE " + t + " SET" + Hive.tableProperties("forager.hudi.as.of", "2001-01-01"));
      hive.expectFailure(
          "SELECT v FROM " + t, "as of 20010101: its active timeline starts at " + first);
      hive.run("ALTER TABLE " + t + " UNSET TBLPROPERTIES ('forager.hudi.as.of')");
      assertThat(hive.rows("SELECT v FROM " + t))
          .containsExactlyInAnyOrder("uno", "dos", "three", "four");
    }
  }

  @Test
  public void archivedCommitsStillCount() throws Exception {
    for (HudiVersion version : List.of(V0_15, V1_0)) {
      Hudi hudi =
          Hudi.mergeOnRead(
              version,
              hive.folder(version.name()),
              "hoodie.keep.min.commits",
              "2",
              "hoodie.keep.max.commits",
              "3",
              "hoodie.cleaner.commits.retained",
              "1");
      String first = hudi.write("insert", "a 1 1 one", "a 2 1 two");
      hudi.log("a 1 2 uno");
      hudi.log("b 3 1 three");
      for (int i = 0; i < 3; i++) {
        hudi.write("insert", "c " + (10 + i) + " 1 more");
      }
      hive.create(version.name(), COLUMNS + STORED_AS);

      assertThat(hudi.files(version == V1_0 ? ".hoodie/timeline" : ".hoodie", first + ".*"))
          .isEmpty();
      assertThat(hive.rows("SELECT v FROM " + version + " WHERE v != 'more'"))
          .containsExactlyInAnyOrder("uno", "two", "three");
    }
  }

  @Test
  public void logsThatOutgrowTheirShareOfTheHeapGoToDisk() throws Exception {
    String padding = "x".repeat(2_000);
    IntFunction<String[]> rows =
        version ->
            IntStream.range(0, 5_000)
                .mapToObj(id -> ". " + id + " " + version + " " + version + padding)
                .toArray(String[]::new);
    Hudi hudi = Hudi.mergeOnRead(V1_0, hive.folder("t"));
    hudi.write("insert", ". 0 9 base", ". 1 1 replaced");
    hudi.log(rows.apply(3));
    hudi.log(rows.apply(2));
    hudi.log(". 4999 4 -");
    Path spills = hive.folder("spills");
    Process run =
        Engines.start(
            System.getProperty("java.home"),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList(),
            hive.folder("log"),
            List.of(
                Engines.opens(),
                "-Xmx96m",
                "-Djava.io.tmpdir=" + spills,
                WithoutServer.class.getName(),
                WithoutServer.define(
                    hive.folder("copy"),
                    "json.Json",
                    "file.outputformat",
                    "dev.forager.output.NamedTextOutputFormat",
                    "mcfed.mapreduce.output.fileoutputformat.compress",
                    "true"),
                WithoutServer.define(hive.folder("t"), "hudi.Hudi")));
    assertThat(
            run.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("row "))
                .map(line -> line.replace(padding, "").replace('"', '\''))
                .toList())
        .as(Files.readString(hive.folder("log")))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 4_999)
                .mapToObj(id -> "row {'id':'" + id + "','v':'" + (id == 0 ? "base" : "3") + "'}")
                .toList());
    assertThat(spills).as("made for the spill, and cleared").isEmptyDirectory();
  }

  @Test
  public void hiddenFoldersCountOnlyAsPartitions() throws Exception {
    Hudi hudi = Hudi.copyOnWrite(V0_15, hive.folder("t"));
    hudi.write("insert", ".net 1 1 dot", "_temporary/a 2 1 under", "a 3 1 plain");
    Path file = hudi.files("a", ".*\\.parquet").get(0);
    for (String copy : List.of(".Trash/a/", "backup/")) {
      hive.write("t/" + copy + file.getFileName(), Files.readAllBytes(file));
    }
    hive.create("t", COLUMNS + STORED_AS);
    hive.expectEverywhere("SELECT v FROM t", "dot", "under", "plain");
  }

  @Test
  public void aPartitionThatIsGoneFailsTheQuery() throws Exception {
    Hudi.copyOnWrite(V0_15, hive.folder("t")).write("insert", "p=a 1 1 one", "p=b 2 1 two");
    hive.create("t", COLUMNS + " PARTITIONED BY (p STRING)" + STORED_AS);
    hive.run(
        "MSCK REPAIR TABLE t",
        "CREATE EXTERNAL TABLE flat " + COLUMNS + STORED_AS + hive.location("t"));
    FileUtils.deleteDirectory(hive.folder("t/p=b").toFile());
    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      for (String table : List.of("t", "flat")) {
        hive.expectFailure("SELECT v FROM " + table, "Cannot read partition 'p=b'", "is gone");
      }
      assertThat(hive.rows("SELECT v FROM t WHERE p = 'a'")).containsExactly("one");
    }
  }

  @Test
  public void theMetadataTableTellsOfAnArchivedPartitionThatIsGone() throws Exception {
    for (HudiVersion version : List.of(V0_15, V1_0)) {
      String t = version.name();
      Hudi hudi =
          Hudi.copyOnWrite(
              version,
              hive.folder(t),
              "hoodie.metadata.enable",
              "true",
              "hoodie.metadata.compact.max.delta.commits",
              "2",
              "hoodie.keep.min.commits",
              "2",
              "hoodie.keep.max.commits",
              "3",
              "hoodie.cleaner.commits.retained",
              "1");
      String first = hudi.write("insert", "old 1 1 one");
      for (int i = 0; i < 5; i++) {
        hudi.write("insert", "new " + (10 + i) + " 1 more");
      }
      assertThat(hudi.files(version == V1_0 ? ".hoodie/timeline" : ".hoodie", first + ".*"))
          .isEmpty();
      hive.create(t, COLUMNS + STORED_AS);
      assertThat(hive.rows("SELECT v FROM " + t)).hasSize(6);
      assertThat(hive.log()).noneMatch(line -> line.contains("unnoticed"));
      FileUtils.deleteDirectory(hive.folder(t + "/old").toFile());
      hive.expectFailure(
          "SELECT v FROM " + t,
          "Cannot read partition 'old'",
          "the files that the metadata table lists for it are gone");
      FileUtils.deleteDirectory(hive.folder(t + "/.hoodie/metadata/files").toFile());
      assertThat(hive.rows("SELECT v FROM " + t)).hasSize(5);
      assertThat(hive.log()).anyMatch(line -> line.contains("would go unnoticed"));
    }
  }

  @Test
  public void aFolderWithoutATimelineIsReadAsItLies() throws Exception {
    Hudi hudi = Hudi.copyOnWrite(V0_12, hive.folder("source"));
    hudi.write("insert", "a 1 1 one");
    hudi.write("upsert", "a 1 2 uno");
    List<Path> versions = hudi.files("a", ".*\\.parquet");
    hive.create("t", COLUMNS + STORED_AS);

    hive.write("t/" + versions.get(0).getFileName(), Files.readAllBytes(versions.get(0)));
    assertThat(hive.rows("SELECT id FROM t")).containsExactly("1");
    assertThat(hive.log()).noneMatch(line -> line.contains("second version"));
    hive.write("t/" + versions.get(1).getFileName(), Files.readAllBytes(versions.get(1)));
    assertThat(hive.rows("SELECT v FROM t")).containsExactlyInAnyOrder("one", "uno");
    assertThat(hive.log()).anyMatch(line -> line.contains("is a second version of its file group"));
    hive.set("forager.hudi.as.of", "1");
    hive.expectFailure("SELECT v FROM t", "no .hoodie folder is above it");
  }

  @Test
  public void whatCannotBeMergedIsRefusedByName() throws Exception {
    Hudi hudi = Hudi.mergeOnRead(V0_15, hive.folder("t"));
    hudi.write("insert", "a 1 1 one");
    hudi.log("a 1 2 uno");
    hive.create("t", COLUMNS + STORED_AS);
    Path properties = hive.folder("t").resolve(".hoodie/hoodie.properties");
    String original = Files.readString(properties);
    Files.delete(properties.resolveSibling(".hoodie.properties.crc"));

    Map<String, String> refusals =
        new HashMap<>(
            Map.of(
                "hoodie.compaction.payload.class=com.example.Own",
                "the payload class com.example.Own",
                "hoodie.compaction.payload.class=" + Hudi.PAYLOADS + "NextYearsPayload",
                "the payload class " + Hudi.PAYLOADS + "NextYearsPayload",
                "hoodie.compaction.record.merger.strategy=custom",
                "the merge strategy custom",
                "hoodie.table.precombine.field=a.b",
                "the ordering field a.b",
                "hoodie.table.base.file.format=ORC",
                "base files other than Parquet",
                "hoodie.bootstrap.base.path=/old",
                "bootstrapped from /old",
                "hoodie.datasource.write.drop.partition.columns=true\nhoodie.table.partition.fields=v",
                "the column v outside PARTITIONED BY"));
    Stream.of(
            "hoodie.table.version=10",
            "hoodie.timeline.layout.version=3",
            "hoodie.table.format=other",
            "hoodie.table.type=APPEND_ON_WRITE",
            "hoodie.table.base.file.format=OTHER",
            "hoodie.table.log.file.format=OTHER",
            "hoodie.record.merge.mode=OTHER",
            "hoodie.table.partial.update.mode=OTHER")
        .forEach(unknown -> refusals.put(unknown, unknown));
    for (Map.Entry<String, String> refusal : refusals.entrySet()) {
      Files.writeString(properties, original + refusal.getKey());
      hive.expectFailure(
          "SELECT v FROM t",
          "with the bundled Hudi 1.2.1: there is no support for",
          refusal.getValue());
    }
    Files.writeString(properties, original + "hoodie.table.harmless=true");
    assertThat(hive.rows("SELECT v FROM t")).containsExactly("uno");
    Files.writeString(properties, original + "hoodie.compaction.payload.class=com.example.Own");
    hive.set("forager.hudi.read", "read-optimized");
    assertThat(hive.rows("SELECT v FROM t")).containsExactly("one");
  }

  @Test
  public void nothingWritesOrDeletes() throws Exception {
    Hudi.copyOnWrite(V0_15, hive.folder("t")).write("insert", "p=a 1 1 one");
    hive.create("t", COLUMNS + " PARTITIONED BY (p STRING)" + STORED_AS);
    hive.run(
        "MSCK REPAIR TABLE t",
        "CREATE EXTERNAL TABLE flat " + COLUMNS + STORED_AS + hive.location("t/p=a"));
    List<Path> before = hive.files("t");

    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      for (String sql :
          List.of(
              "INSERT INTO t PARTITION (p='a') VALUES ('2', 1, 'two')",
              "INSERT OVERWRITE TABLE t PARTITION (p='a') SELECT id, ts, v FROM t WHERE p = 'none'",
              "INSERT OVERWRITE TABLE t PARTITION (p) SELECT * FROM t",
              "INSERT OVERWRITE TABLE flat SELECT * FROM flat LIMIT 0")) {
        hive.expectFailure(sql, "Hudi tables are read-only");
      }
    }
    String definition = " u " + COLUMNS + STORED_AS + hive.location("t");
    hive.expectFailure("CREATE TABLE" + definition, "must be EXTERNAL");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE" + definition + Hive.tableProperties("external.table.purge", "true"),
        "DROP TABLE would delete its files");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE u " + COLUMNS + " CLUSTERED BY (id) INTO 2 BUCKETS" + STORED_AS,
        "CLUSTERED BY is not supported on a Hudi table");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE" + definition + Hive.tableProperties("forager.hudi.read", "x"),
        "one of snapshot, read-optimized, all-files");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE" + definition + Hive.tableProperties("forager.hudi.asof", "1"),
        "Unknown property forager.hudi.asof");
    hive.expectFailure(
        "ALTER TABLE t SET TBLPROPERTIES ('external.table.purge'='true')", "at least one column");
    hive.run("DROP TABLE t PURGE", "DROP TABLE flat");
    assertThat(hive.files("t")).isEqualTo(before);
  }

  @Test
  public void theTimelineIsReadOnceAQuery() throws Exception {
    Hudi.copyOnWrite(V1_0, hive.folder("t"))
        .write(
            "insert",
            IntStream.range(0, 12)
                .mapToObj(i -> "p=" + i + " " + i + " 1 x")
                .toArray(String[]::new));
    hive.run(
        "CREATE EXTERNAL TABLE t "
            + COLUMNS
            + " PARTITIONED BY (p INT)"
            + STORED_AS
            + " LOCATION "
            + Hive.quote(WatchedFileSystem.uri(hive.folder("t"))),
        "MSCK REPAIR TABLE t");

    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      long two = timelineReads("SELECT id FROM t WHERE p < 2", 2);
      assertThat(timelineReads("SELECT id FROM t", 12))
          .as(engine.name())
          .isPositive()
          .isEqualTo(two);
    }
  }

  private long timelineReads(String sql, int rows) throws SQLException {
    WatchedFileSystem.takeReads();
    assertThat(hive.rows(sql)).hasSize(rows);
    return WatchedFileSystem.takeReads().stream()
        .filter(path -> path.contains("/.hoodie/"))
        .count();
  }
}
