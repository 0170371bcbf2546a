package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.types.Types;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Lake tables on Hive 3.1.3, which reads them and cannot write them. */
@Category(OnlyOnHive3.class)
public class OldHiveIT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void thisIsTheOldServerOnTheOldJdk() throws Exception {
    assertThat(
            hive.rows(
                "SELECT version(), reflect('java.lang.System', 'getProperty', 'java.specification.version')"))
        .singleElement()
        .asString()
        .startsWith("3.1.3 ")
        .endsWith("|1.8");
  }

  private void expectWritesRefused(String reason) throws Exception {
    List<Path> files = hive.files("t");
    for (Engine engine : List.of(Engine.TEZ, Engine.MR)) {
      hive.use(engine);
      for (String sql :
          List.of(
              "INSERT INTO t SELECT * FROM t",
              "INSERT OVERWRITE TABLE t SELECT * FROM t WHERE length(v) < 0")) {
        hive.expectFailure(sql, reason);
      }
    }
    hive.run("DROP TABLE t");
    assertThat(hive.files("t")).isEqualTo(files);
  }

  @Test
  public void paimonIsRead() throws Exception {
    new Paimon(
            hive.folder("t"),
            "k INT, v STRING, p STRING, at TIMESTAMP(6)",
            "primary-key",
            "p,k",
            "partition",
            "p",
            "bucket",
            "1")
        .write(Paimon.row(1, "old", "a", null), Paimon.row(2, "b", "b", null))
        .write(Paimon.row(1, "a", "a", null));
    hive.expectFailure(
        "CREATE EXTERNAL TABLE t (k INT) PARTITIONED BY (p STRING)"
            + Paimon.STORED_BY
            + hive.location("t"),
        "list those columns with the others");
    hive.create("t", Paimon.STORED_BY);

    hive.expectEverywhere("SELECT * FROM t WHERE k > 0", "1|a|a|null", "2|b|b|null");
    expectWritesRefused("only Hive 4 can commit an INSERT exactly once");
  }

  @Test
  public void hudiIsRead() throws Exception {
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V0_15, hive.folder("t"));
    hudi.write("insert", "p=1 1 1 old", "p=1 2 1 gone", "p=2 3 1 b");
    hudi.log("p=1 1 2 a", "p=1 2 2 -");
    hive.create("t", Hudi.COLUMNS + " PARTITIONED BY (p INT)" + Hudi.STORED_AS);
    hive.run("MSCK REPAIR TABLE t");

    hive.expectEverywhere("SELECT * FROM t WHERE ts > 0", "1|2|a|1", "3|1|b|2");
    expectWritesRefused("read-only");
  }

  @Test
  public void icebergIsRead() throws Exception {
    Schema schema =
        new Schema(
            Types.NestedField.optional(1, "v", Types.StringType.get()),
            Types.NestedField.optional(
                2, "l", Types.ListType.ofOptional(3, Types.IntegerType.get())),
            Types.NestedField.optional(4, "w", Types.TimestampType.withoutZone()));
    Table table = Iceberg.create(hive.folder("t"), schema, PartitionSpec.unpartitioned());
    Iceberg.append(
        table,
        FileFormat.PARQUET,
        List.of(
            Iceberg.record(
                schema.asStruct(), "a", List.of(1, 2), LocalDateTime.of(1969, 1, 2, 3, 4))));
    table.updateSchema().renameColumn("l", "m").commit();
    Iceberg.point(hive, "t", "", table);

    hive.expectEverywhere(
        "SELECT v, m, cast(w AS STRING) FROM t WHERE v = 'a'", "a|[1,2]|1969-01-02 03:04:00");
    hive.expectFailure(
        "CREATE EXTERNAL TABLE u (k INT)" + Iceberg.STORED_BY + hive.location("u"),
        "only Hive 4 swaps that pointer atomically");
    expectWritesRefused("only Hive 4 can commit an INSERT exactly once");
  }
}
