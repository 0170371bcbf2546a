package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.server.TaskStateReset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Forager's jars on one class path with the connectors that Hive 3.1 sites have installed. */
@Category(OnlyOnHive3.class)
public class StockConnectorsIT {
  private static final String META_COLUMNS =
      "`_hoodie_commit_time` STRING, `_hoodie_commit_seqno` STRING, `_hoodie_record_key` STRING,"
          + " `_hoodie_partition_path` STRING, `_hoodie_file_name` STRING";

  private static final String STOCK_PAIMON =
      " STORED BY 'org.apache.paimon.hive.PaimonStorageHandler'";

  private static Endpoint server;

  @Rule
  public final Hive hive =
      new Hive(server, Map.of("hive.input.format", "org.apache.hadoop.hive.ql.io.HiveInputFormat"));

  @BeforeClass
  public static void start() throws Exception {
    server =
        OldHive.start(
            Server.root().resolve("connectors"),
            Map.of(),
            Engines.classPath("hive-itests/engines/stock-connectors"));
  }

  private void expectFromBoth(String query, String... rows) throws SQLException {
    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      for (String table : List.of("theirs", "t")) {
        assertThat(hive.rows(query.formatted(table)))
            .as("%s on %s", table, engine)
            .containsExactlyInAnyOrder(rows);
      }
    }
    hive.use(Engine.TEZ);
    assertThat(
            hive.rows("SELECT count(*) FROM t JOIN theirs ON t.id = theirs.id AND t.v = theirs.v"))
        .containsExactly(Integer.toString(rows.length));
  }

  private void declareHudi(String inputFormat) throws SQLException {
    String columns =
        "("
            + META_COLUMNS
            + ", part STRING, id STRING, ts BIGINT, v STRING, `_hoodie_is_deleted` BOOLEAN)";
    hive.create("t", columns + Hudi.STORED_AS);
    // Hudi's connector fails when Hive asks it for batches.
    hive.set(
        "hive.vectorized.input.format.excludes", "org.apache.hudi.hadoop.HoodieParquetInputFormat");
    hive.run(
        "CREATE EXTERNAL TABLE theirs "
            + columns
            + " ROW FORMAT SERDE 'org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe'"
            + " STORED AS INPUTFORMAT 'org.apache.hudi.hadoop."
            + inputFormat
            + "' OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat'"
            + hive.location("t"));
  }

  @Test
  public void hudiCopyOnWrite() throws Exception {
    Hudi hudi = Hudi.copyOnWrite(HudiVersion.V1_0, hive.folder("t"));
    hudi.write("insert", ". 1 1 old", ". 2 1 gone", ". 3 1 three");
    hudi.write("upsert", ". 1 2 new");
    hudi.write("delete", ". 2 1 -");
    declareHudi("HoodieParquetInputFormat");
    expectFromBoth("SELECT id, ts, v FROM %s", "1|2|new", "3|1|three");
  }

  /** A Parquet block takes the file system that both jars register under one name. */
  @Test
  public void hudiMergeOnRead() throws Exception {
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V0_15, hive.folder("t"));
    hudi.write("insert", ". 1 1 old", ". 2 1 gone", ". 3 1 three");
    hudi.log(". 1 2 new", ". 2 2 -");
    hudi.with("hoodie.logfile.data.block.format", "parquet").log(". 4 1 four");
    declareHudi("realtime.HoodieParquetRealtimeInputFormat");
    expectFromBoth("SELECT id, ts, v FROM %s", "1|2|new", "3|1|three", "4|1|four");
  }

  /** The connector holds Paimon 1.2.0, which could still write these. */
  @Test
  public void paimonWithManifestsInOrcOrParquet() throws Exception {
    for (String format : List.of("orc", "parquet")) {
      String t = "in_" + format;
      new Paimon(hive.folder(t), "id INT, v STRING", "primary-key", "id", "bucket", "1")
          .storeOption("manifest.format", format);
      hive.use(Engine.MR);
      hive.run(
          "CREATE EXTERNAL TABLE " + t + "_theirs" + STOCK_PAIMON + hive.location(t),
          "INSERT INTO " + t + "_theirs VALUES (1, 'old'), (2, 'two')",
          "INSERT INTO " + t + "_theirs VALUES (1, 'new')");
      assertThat(hive.files(t + "/manifest"))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                      .startsWith(format.equals("orc") ? "ORC" : "PAR1"));
      hive.create(t, Paimon.STORED_BY);
      hive.expectEverywhere("SELECT * FROM " + t + " WHERE id > 0", "1|new", "2|two");
    }
  }

  @Test
  public void theDialectServesTheConnectorsTablesOnlyIfTold() throws Exception {
    Hudi.copyOnWrite(HudiVersion.V1_0, hive.folder("t")).write("insert", ". 1 1 hudi");
    declareHudi("HoodieParquetInputFormat");
    new Paimon(hive.folder("p"), "id INT, v STRING").write(Paimon.row(1, "paimon"));
    hive.run("CREATE EXTERNAL TABLE p" + STOCK_PAIMON + hive.location("p"));
    hive.set(
        "hive.query.lifetime.hooks",
        TaskStateReset.class.getName() + ",dev.forager.dialect.DialectHook");
    hive.set("hive.semantic.analyzer.hook", "dev.forager.dialect.DialectHook");
    hive.use(Engine.TEZ);
    for (String mode : List.of("auto", "all", "none")) {
      hive.set("forager.dialect.lakes", mode);
      for (Map.Entry<String, String> table : Map.of("theirs", "hudi", "p", "paimon").entrySet()) {
        String query = "SELECT v FROM " + table.getKey();
        assertThat(hive.rows(query)).containsExactly(table.getValue());
        assertThat(
                hive.rows("EXPLAIN EXTENDED " + query)
                    .toString()
                    .contains("dev.forager." + table.getValue()))
            .as(mode)
            .isEqualTo(mode.equals("all"));
      }
    }
  }

  @Test
  public void paimonWithAPrimaryKey() throws Exception {
    new Paimon(hive.folder("t"), "id INT, v STRING", "primary-key", "id", "bucket", "2")
        .write(Paimon.row(1, "old"), Paimon.row(2, "gone"), Paimon.row(3, "three"))
        .write(Paimon.row(1, "new"), Paimon.deletion(2, "gone"));
    hive.create("t", Paimon.STORED_BY);
    hive.run("CREATE EXTERNAL TABLE theirs" + STOCK_PAIMON + hive.location("t"));
    expectFromBoth("SELECT id, v FROM %s", "1|new", "3|three");
  }
}
