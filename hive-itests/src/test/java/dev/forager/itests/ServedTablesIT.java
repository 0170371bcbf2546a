package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.paimon.schema.SchemaChange;
import org.junit.Rule;
import org.junit.Test;

/**
 * Hudi and Paimon tables under their owners' class names, which this server lacks. The entries are
 * made here; {@link SharedCatalogsCheck} has them made by the owners' tools.
 */
public class ServedTablesIT {
  private static final String HUDI_INPUT = "org.apache.hudi.hadoop.HoodieParquetInputFormat";
  private static final String HUDI_REALTIME =
      "org.apache.hudi.hadoop.realtime.HoodieParquetRealtimeInputFormat";

  @Rule public final Hive hive = new Hive(Server.DIALECT);

  private final Metastore metastore = Metastore.embedded();

  private void register(String name, String definition, Consumer<Table> naming) throws Exception {
    hive.run(
        "CREATE EXTERNAL TABLE "
            + name
            + " "
            + definition
            + " STORED AS PARQUET"
            + hive.location("t"));
    Table entry = metastore.entry(hive, name);
    naming.accept(entry);
    try (HiveMetaStoreClient client = metastore.client()) {
      client.alter_table(hive.database(), name, entry);
    }
  }

  private void registerPaimon(String name, Map<String, String> properties) throws Exception {
    register(
        name,
        "(stale INT)",
        entry -> {
          entry.putToParameters("storage_handler", "org.apache.paimon.hive.PaimonStorageHandler");
          entry.getParameters().putAll(properties);
          entry.getSd().getSerdeInfo().setSerializationLib("org.apache.paimon.hive.PaimonSerDe");
          entry.getSd().setInputFormat("org.apache.paimon.hive.mapred.PaimonInputFormat");
          entry.getSd().setOutputFormat("org.apache.paimon.hive.mapred.PaimonOutputFormat");
        });
  }

  @Test
  public void hudiTablesKeepTheirNamesThroughEveryStatement() throws Exception {
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V1_0, hive.folder("t"));
    hudi.write("insert", "part=a 1 1 old", "part=b 2 1 two");
    hudi.log("part=a 1 2 new");
    String columns = Hudi.COLUMNS + " PARTITIONED BY (part STRING)";
    register("t_rt", columns, entry -> entry.getSd().setInputFormat(HUDI_REALTIME));
    register(
        "t_ro",
        columns,
        entry -> {
          entry.getSd().setInputFormat(HUDI_INPUT);
          entry.getSd().getSerdeInfo().putToParameters("hoodie.query.as.ro.table", "true");
        });
    List<String> classes = metastore.classes(hive, "t_rt");

    hive.run(
        "MSCK REPAIR TABLE t_ro",
        "ALTER TABLE t_rt ADD PARTITION (part='a') PARTITION (part='b')",
        "ALTER TABLE t_rt SET" + Hive.tableProperties("note", "kept"),
        "ALTER TABLE t_rt ADD COLUMNS (extra INT)",
        "ANALYZE TABLE t_rt PARTITION (part) COMPUTE STATISTICS");

    hive.expectEverywhere("SELECT id, v, part FROM t_rt", "1|new|a", "2|two|b");
    hive.expectEverywhere("SELECT id, v, part FROM t_ro", "1|old|a", "2|two|b");
    hive.use(Engine.TEZ);
    assertThat(
            hive.rows("SELECT o.v, t.v FROM t_ro o JOIN t_rt t ON o.id = t.id WHERE o.part = 'a'"))
        .containsExactly("old|new");
    assertThat(hive.rows("SHOW PARTITIONS t_rt")).containsExactly("part=a", "part=b");
    assertThat(hive.rows("SHOW CREATE TABLE t_rt").toString())
        .contains(HUDI_REALTIME)
        .doesNotContain("dev.forager", "forager.lake");
    hive.expectFailure("INSERT INTO t_rt SELECT * FROM t_rt", "read-only");
    for (String change :
        List.of("TRUNCATE TABLE t_rt", "DELETE FROM t_rt", "UPDATE t_rt SET v = ''")) {
      hive.expectFailure(change, "Hudi tables are read-only");
    }
    assertThat(metastore.classes(hive, "t_rt")).isEqualTo(classes);
    try (HiveMetaStoreClient client = metastore.client()) {
      assertThat(client.listPartitions(hive.database(), "t_rt", (short) -1))
          .hasSize(2)
          .allSatisfy(
              partition ->
                  assertThat(partition.toString())
                      .contains(HUDI_REALTIME)
                      .doesNotContain("dev.forager"));
    }
    assertThat(metastore.entry(hive, "t_rt").getParameters())
        .containsKey("note")
        .doesNotContainKey("forager.lake.served");

    hive.run("ALTER TABLE t_ro SET FILEFORMAT FORAGER_HUDI", "SET forager.dialect.lakes=none");
    assertThat(metastore.classes(hive, "t_ro")).contains("dev.forager.hudi.HudiInputFormat");
    hive.expectFailure("SELECT * FROM t_rt", HUDI_REALTIME);
  }

  @Test
  public void aPaimonTableFollowsItsSchemaAndTakesWrites() throws Exception {
    Paimon paimon =
        new Paimon(hive.folder("t"), "id INT, at TIME, part STRING", "partition", "part");
    registerPaimon("t", Map.of());
    List<String> classes = metastore.classes(hive, "t");

    hive.run(
        "SET hive.stats.column.autogather=true",
        "INSERT INTO t VALUES (1, 'a')",
        "ALTER TABLE t SET" + Hive.tableProperties("note", "kept"));
    paimon.schemas().commitChanges(SchemaChange.renameColumn("id", "n"));

    hive.expectEverywhere("SELECT n, part FROM t", "1|a");
    assertThat(hive.columnsByJdbc("t")).containsExactly("n", "part");
    assertThat(hive.rows("SHOW PARTITIONS t")).containsExactly("part=a");
    assertThat(hive.rows("SHOW TBLPROPERTIES t"))
        .contains("note|kept", "storage_handler|" + classes.get(0));
    hive.expectFailure("ALTER TABLE t ADD COLUMNS (extra INT)", "follow Paimon's schema");
    assertThat(metastore.classes(hive, "t")).isEqualTo(classes);
    assertThat(metastore.entry(hive, "t").getSd().getCols())
        .extracting(FieldSchema::getName)
        .containsExactly("stale");
    hive.run("TRUNCATE TABLE t", "INSERT INTO t VALUES (2, 'b')");
    hive.run("DROP DATABASE " + hive.database() + " CASCADE");
    assertThat(paimon.rows()).hasSize(1);
  }

  @Test
  public void paimonsOwnLocationIsFollowedOnlyWhereNothingIsAuthorized() throws Exception {
    new Paimon(hive.folder("elsewhere"), "id INT").write(Paimon.row(1));
    registerPaimon("t", Map.of("paimon_location", "file:" + hive.folder("elsewhere")));
    registerPaimon("branched", Map.of("branch", "other"));

    assertThat(hive.rows("SELECT * FROM t")).containsExactly("1");
    hive.expectFailure("SELECT * FROM branched", "Invalid value 'other' for property branch");
    try (Hive authorized = hive.join(Server.AUTHORIZING, System.getProperty("user.name"))) {
      authorized.expectFailure("SELECT * FROM t", "Hive authorizes no other folder");
    }
  }
}
