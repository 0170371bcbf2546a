package dev.forager.itests;

import static dev.forager.itests.Paimon.STORED_BY;
import static dev.forager.itests.Paimon.deletion;
import static dev.forager.itests.Paimon.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.paimon.data.BinaryVector;
import org.apache.paimon.data.Blob;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.data.variant.GenericVariant;
import org.apache.paimon.schema.SchemaChange;
import org.apache.paimon.types.DataTypes;
import org.junit.Rule;
import org.junit.Test;

/** Each option that changes where Paimon's rows are is followed, or refused by its name. */
public class PaimonFeaturesIT {
  private static final String BUNDLED = "the bundled Paimon 2.1.1";
  private static final String ACCEPT = "forager.lake.accept.options";

  @Rule public final Hive hive = new Hive();

  /** Takes the options as {@code name=value}, with spaces between them. */
  private Paimon create(String table, String columns, String options) throws Exception {
    Paimon paimon =
        new Paimon(
            hive.folder(table), columns, options.isEmpty() ? new String[0] : options.split("[= ]"));
    hive.create(table, STORED_BY);
    return paimon;
  }

  private void expectRows(String sql, String... rows) throws Exception {
    assertThat(hive.rows(sql)).as(sql).containsExactlyInAnyOrder(rows);
  }

  @Test
  public void keysAreFoundAndUpsertedUnderEveryBucketFunction() throws Exception {
    for (String function : List.of("mod", "hive")) {
      String t = "t_" + function;
      Paimon paimon =
          create(t, "k INT, v STRING", "primary-key=k bucket=4 bucket-function.type=" + function)
              .write(row(1, "old"), row(2, "old"), row(3, "old"));

      hive.run("INSERT INTO " + t + " VALUES (1, 'new'), (2, 'new')");

      assertThat(paimon.rows()).containsExactlyInAnyOrder("1|new", "2|new", "3|old");
      expectRows("SELECT v FROM " + t + " WHERE k = 3", "old");
    }
  }

  @Test
  public void evolvedColumnsJoinTheirRows() throws Exception {
    Paimon paimon =
        create("t", "k INT, n INT", "row-tracking.enabled=true data-evolution.enabled=true")
            .write(row(1, 10), row(2, 20));
    paimon.updateColumns(
        paimon.files().get(0).file(), paimon.table().rowType().project("n"), row(11), row(21));

    expectRows("SELECT * FROM t", "1|11", "2|21");
    expectRows("SELECT k FROM t WHERE n IN (10, 21)", "2");
  }

  @Test
  public void uncompactedRowsAreMergedBeforeTheyAreFiltered() throws Exception {
    create(
            "t",
            "k INT, a INT, b INT",
            "primary-key=k bucket=1 merge-engine=partial-update write-only=true"
                + " deletion-vectors.enabled=true deletion-vectors.merge-on-read=true")
        .write(row(1, 1, null))
        .write(row(1, null, 2));

    expectRows("SELECT * FROM t WHERE a = 1 AND b = 2", "1|1|2");
  }

  @Test
  public void aFilterFindsValuesThatWereStoredUnderAnotherTypeOrName() throws Exception {
    Paimon paimon = new Paimon(hive.folder("t"), "k INT, x INT, y INT");
    paimon
        .with("file-index.bitmap.columns", "x,y")
        .write(row(1, 9, 1), row(2, 50, 1), row(3, 100, 1));
    paimon
        .schemas()
        .commitChanges(
            SchemaChange.updateColumnType("x", DataTypes.STRING()), SchemaChange.dropColumn("y"));
    paimon.schemas().commitChanges(SchemaChange.addColumn("y", DataTypes.INT()));
    hive.create("t", STORED_BY);

    expectRows("SELECT k FROM t WHERE x = '50'", "2");
    expectRows("SELECT k FROM t WHERE x > '6'", "1");
    expectRows("SELECT k FROM t WHERE y IS NULL", "1", "2", "3");
  }

  @Test
  public void aFilterFindsOrcTextThatUtf16SortsOtherwise() throws Exception {
    create("t", "s STRING", "file.format=orc").write(row("a"), row("\uffee"), row("😀"));

    expectRows("SELECT s FROM t WHERE s = '\uffee'", "\uffee");
  }

  @Test
  public void countLeavesOutRowsThatASequenceGroupDeleted() throws Exception {
    create(
            "t",
            "k INT, v STRING, g INT",
            "primary-key=k bucket=1 merge-engine=partial-update fields.g.sequence-group=v"
                + " partial-update.remove-record-on-sequence-group=g")
        .write(row(1, "a", 1), row(2, "b", 1))
        .write(deletion(1, "a", 2));
    hive.set("hive.compute.query.using.stats", "true");

    expectRows("SELECT count(*) FROM t", "1");
    expectRows("SELECT k FROM t", "2");
  }

  @Test
  public void aReadNeitherPassesOverALostFileNorWrites() throws Exception {
    Paimon paimon =
        create(
                "t",
                "k INT",
                "scan.ignore-lost-files=true scan.plan-auto-tag-for-read.time-retained=1h")
            .write(row(1));
    expectRows("SELECT k FROM t", "1");
    assertThat(paimon.table().tagManager().tagCount()).isZero();

    String file = paimon.files().get(0).fileName();
    Files.delete(hive.folder("t/bucket-0").resolve(file));
    hive.expectFailure("SELECT k FROM t", file);
  }

  @Test
  public void filesOutsideTheFolderAreRead() throws Exception {
    create(
            "t",
            "k INT",
            "data-file.external-paths.strategy=round-robin data-file.external-paths=file:"
                + hive.folder("elsewhere"))
        .write(row(1));

    assertThat(hive.files("elsewhere")).hasSize(1);
    expectRows("SELECT k FROM t", "1");
  }

  @Test
  public void orcTimesAreReadBesideShreddedMapsAndDeletions() throws Exception {
    LocalDateTime time = LocalDateTime.parse("2024-01-01T00:00:01");
    Paimon shredded =
        create(
                "shredded",
                "ts TIMESTAMP(3), m MAP<STRING NOT NULL, INT>",
                "file.format=orc fields.m.map.storage-layout=shared-shredding")
            .write(row(time, Map.of("a", 1)));
    hive.run("INSERT INTO shredded SELECT ts, map('b', m['a'] + 1) FROM shredded");
    assertThat(shredded.rows()).containsExactlyInAnyOrder(time + "|[a][1]", time + "|[b][2]");

    create(
            "large",
            "k INT, ts TIMESTAMP(3)",
            "file.format=orc orc.row.index.stride=1000 primary-key=k bucket=1"
                + " deletion-vectors.enabled=true")
        .write(IntStream.range(0, 5000).mapToObj(k -> row(k, time)).toArray(InternalRow[]::new))
        .write(deletion(3501, time));
    expectRows(
        "SELECT k, ts FROM large WHERE k BETWEEN 3500 AND 3502",
        "3500|2024-01-01 00:00:01.0",
        "3502|2024-01-01 00:00:01.0");
  }

  @Test
  public void columnsThatHiveLacksAreRefusedOnlyIfDeclared() throws Exception {
    Paimon paimon =
        new Paimon(
                hive.folder("t"),
                "k INT, b BLOB, v VARIANT, e VECTOR<FLOAT, 2>",
                "row-tracking.enabled",
                "true",
                "data-evolution.enabled",
                "true")
            .write(
                row(
                    1,
                    Blob.fromData("b".getBytes(UTF_8)),
                    GenericVariant.fromJson("{}"),
                    BinaryVector.fromPrimitiveArray(new float[] {1, 2})));

    hive.expectFailure(
        "CREATE EXTERNAL TABLE t (b BINARY, v STRING, e ARRAY<FLOAT>)"
            + STORED_BY
            + hive.location("t"),
        "b is stored as BLOB",
        "v is stored as VARIANT",
        "e is stored as VECTOR<FLOAT, 2>");
    hive.create("t", "(k INT)" + STORED_BY);
    hive.run("INSERT INTO t VALUES (2)");
    expectRows("SELECT k FROM t", "1", "2");
    assertThat(paimon.rows()).hasSize(2).contains("2|null|null|null");
  }

  @Test
  public void postponedRowsAreUnseenOrRefused() throws Exception {
    Paimon paimon = create("t", "k INT", "primary-key=k bucket=-2").write(row(1));
    assertThat(hive.rows("SELECT k FROM t")).isEqualTo(paimon.rows()).isEmpty();
    hive.expectFailure("INSERT INTO t VALUES (2)", "with postponed buckets");

    paimon.storeOption("postpone.merge-on-read", "true");
    hive.expectFailure("SELECT k FROM t", "postpone.merge-on-read", "Compact the table first");
  }

  @Test
  public void aTableThatAnotherBranchCoversIsReadButNotWritten() throws Exception {
    Paimon paimon = create("t", "k INT, p INT", "partition=p").write(row(1, 1), row(2, 2));
    paimon.table().createBranch("first");
    paimon.with("branch", "first").write(row(3, 1));
    paimon.storeOption("scan.primary-branch", "first");

    expectRows("SELECT * FROM t", "3|1", "2|2");
    hive.expectFailure("INSERT INTO t VALUES (4, 1)", "scan.primary-branch");
  }

  @Test
  public void anUnknownLayoutOptionIsRefusedUntilItIsAccepted() throws Exception {
    Paimon paimon = create("t", "k INT", "").write(row(1)).storeOption("owner.team", "a");
    expectRows("SELECT k FROM t", "1");
    paimon.storeOption("bucket-order", "z").storeOption("pk-layout", "z");

    for (String sql :
        List.of(
            "SELECT k FROM t",
            "SELECT count(*) FROM t",
            "INSERT INTO t VALUES (2)",
            "CREATE EXTERNAL TABLE u" + STORED_BY + hive.location("t"))) {
      hive.expectFailure(
          sql, BUNDLED + " does not know the option bucket-order, pk-layout", ACCEPT);
    }
    hive.set(ACCEPT, "other, bucket-order");
    hive.expectFailure("SELECT k FROM t", "does not know the option pk-layout,");
    hive.set(ACCEPT, "bucket-order,pk-layout");
    hive.run("INSERT INTO t SELECT k + 1 FROM t");
    hive.set(ACCEPT, "");
    hive.run(
        "ALTER TABLE t SET" + Hive.tableProperties(ACCEPT, "pk-layout,bucket-order"),
        "INSERT INTO t SELECT k + 2 FROM t");
    expectRows("SELECT k FROM t", "1", "2", "3", "4");
  }

  @Test
  public void unknownValuesAndVersionsAreRefused() throws Exception {
    Map<String, String> options =
        Map.of(
            "bucket-function.type", "ring",
            "merge-engine", "newest",
            "type", "format-table",
            "file.format", "mosaic",
            "manifest.format", "puffin");
    for (Map.Entry<String, String> option : options.entrySet()) {
      String t = "t_" + option.getValue().replace('-', '_');
      create(t, "k INT", "").storeOption(option.getKey(), option.getValue());
      hive.expectFailure("SELECT k FROM " + t, BUNDLED, option.getValue());
    }

    create("earlier", "k INT", "").storeOption("manifest.format", "orc");
    hive.expectFailure(
        "INSERT INTO earlier VALUES (1)", BUNDLED, "writes no manifest.format but avro");

    create("t", "k INT", "").write(row(1));
    for (String kind : List.of("snapshot", "schema")) {
      Path file = hive.folder("t/" + kind).resolve(kind + (kind.equals("schema") ? "-0" : "-1"));
      Files.writeString(file, Files.readString(file).replace("\"version\" : 3", "\"version\" : 4"));
      for (String sql : List.of("SELECT k FROM t", "INSERT INTO t VALUES (2)")) {
        hive.expectFailure(sql, BUNDLED + " does not know " + kind + " version 4");
      }
    }
  }

  @Test
  public void optionsThatOnlyEarlierReleasesAllowedStillWork() throws Exception {
    Paimon paimon =
        create("t", "k INT", "primary-key=k bucket=1 changelog-producer=lookup")
            .write(row(1))
            .storeOption("full-compaction.delta-commits", "1")
            .storeOption("sequence.auto-padding", "none")
            .storeOption("manifest.format", "avro")
            .storeOption("bucketing_version", "2");
    hive.run("INSERT INTO t VALUES (2)");
    paimon.storeOption("file-index.bloom-filter.columns", "dropped");

    expectRows("SELECT k FROM t", "1", "2");
  }
}
