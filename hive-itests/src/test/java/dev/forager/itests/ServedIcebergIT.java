package dev.forager.itests;

import static org.apache.iceberg.types.Types.NestedField.optional;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.metadata.DefaultStorageHandler;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.exceptions.NoSuchIcebergTableException;
import org.apache.iceberg.types.Types;
import org.apache.thrift.TException;
import org.junit.Rule;
import org.junit.Test;

/** Tables that Iceberg's own code keeps in the server's metastore. */
public class ServedIcebergIT {
  private static final Schema SCHEMA =
      new Schema(
          optional(1, "id", Types.IntegerType.get()),
          optional(2, "s", Types.StructType.of(optional(4, "x", Types.IntegerType.get()))),
          optional(3, "Part", Types.StringType.get()));
  private static final String EVOLVE =
      "ALTER ICEBERG TABLE t ALTER COLUMN s SET DATA TYPE OBJECT(x long, y string)";

  @Rule public final Hive hive = new Hive(Server.DIALECT);

  private final Metastore metastore = Metastore.embedded();
  private final IcebergCatalog catalog = metastore.iceberg();

  private TableIdentifier id(String table) {
    return TableIdentifier.of(hive.database(), table);
  }

  private Table create(Map<String, String> properties) throws IOException {
    Table table =
        catalog.createTable(
            id("t"),
            SCHEMA,
            PartitionSpec.builderFor(SCHEMA).identity("Part").build(),
            "file:" + hive.folder("t"),
            properties);
    append(table, 1);
    return table;
  }

  private static void append(Table table, int id) throws IOException {
    Types.StructType row = table.schema().asStruct();
    Iceberg.append(
        table,
        FileFormat.PARQUET,
        List.of(
            Iceberg.record(
                row, id, Iceberg.record(row.fieldType("s").asStructType(), id), "p" + id)));
  }

  private List<String> rowsInIceberg(String table) throws IOException {
    return Iceberg.rows(catalog.loadTable(id(table)));
  }

  /** Changes the entry as no catalog would. */
  private void edit(Consumer<org.apache.hadoop.hive.metastore.api.Table> change) throws TException {
    var entry = metastore.entry(hive, "t");
    change.accept(entry);
    try (HiveMetaStoreClient client = metastore.client()) {
      client.alter_table(hive.database(), "t", entry);
    }
  }

  @Test
  public void aTableIsReadWrittenAndEvolvedUnderItsOwnersNames() throws Exception {
    for (String namesHandler : List.of("false", "true")) {
      Table table =
          create(Map.of("engine.hive.enabled", namesHandler, "write.format.default", "orc"));
      List<String> classes = metastore.classes(hive, "t");
      hive.expectEverywhere("SELECT * FROM t", "1|{'x':1}|p1");
      append(table, 2);

      hive.run(
          "SET hive.exec.parallel=true",
          "SET hive.stats.column.autogather=true",
          "INSERT INTO t SELECT 3, named_struct('x', 3), 'p3'",
          EVOLVE,
          "ALTER ICEBERG TABLE t ALTER COLUMN s SET DATA TYPE OBJECT(a long, b string) RENAME FIELDS",
          "ALTER TABLE t ADD COLUMNS (extra INT)",
          "ALTER TABLE t DROP COLUMNS extra",
          "ALTER TABLE t SET" + Hive.tableProperties("note", "kept"),
          "ANALYZE TABLE t COMPUTE STATISTICS",
          "INSERT OVERWRITE TABLE t PARTITION (part='p1') SELECT 4, named_struct('a', 4L, 'b', 'four')");

      assertThat(hive.rows("SELECT id, s.a, s.b FROM t"))
          .containsExactlyInAnyOrder("2|2|null", "3|3|null", "4|4|four");
      assertThat(hive.rows("SHOW PARTITIONS t WHERE part > 'p1'"))
          .containsExactly("part=p2", "part=p3");
      assertThat(rowsInIceberg("t"))
          .containsExactlyInAnyOrder(
              "(2, (2, null), p2)", "(3, (3, null), p3)", "(4, (4, four), p1)");
      assertThat(metastore.classes(hive, "t")).isEqualTo(classes);
      table.refresh();
      assertThat(table.properties())
          .containsEntry("note", "kept")
          .doesNotContainKeys("current-schema", "numRows");
      assertThat(metastore.entry(hive, "t").getParameters())
          .containsEntry("note", "kept")
          .containsEntry("numRows", "3")
          .containsEntry("current-snapshot-id", Long.toString(table.currentSnapshot().snapshotId()))
          .noneSatisfy((name, value) -> assertThat(name).startsWith("forager"));
      assertThat(metastore.entry(hive, "t").getSd().getCols().get(1).getType())
          .isEqualTo("struct<a:bigint,b:string>");
      assertThat(String.join("\n", hive.rows("DESCRIBE FORMATTED t")))
          .contains(classes.subList(1, 4))
          .doesNotContain("dev.forager", "forager.lake");
      assertThat(hive.rows("SHOW ICEBERG TABLES")).containsExactly("t");

      hive.run("ALTER TABLE t RENAME TO u");
      assertThat(metastore.classes(hive, "u")).isEqualTo(classes);
      assertThat(rowsInIceberg("u")).hasSize(3);
      List<Path> files = hive.files("t");
      hive.run("DROP ICEBERG TABLE u");
      assertThat(hive.files("t")).isEqualTo(files);
    }
  }

  @Test
  public void rowsAreChangedAndTruncatedInIcebergAlone() throws Exception {
    append(create(Map.of()), 2);
    List<String> classes = metastore.classes(hive, "t");

    hive.run(
        "UPDATE t SET id = 3 WHERE id = 2",
        "TRUNCATE TABLE t PARTITION (part='p1')",
        "CREATE TABLE copied LIKE t",
        "INSERT INTO copied SELECT * FROM t");
    assertThat(rowsInIceberg("t")).containsExactly("(3, (2), p2)");
    hive.run("TRUNCATE TABLE t");

    assertThat(rowsInIceberg("t")).isEmpty();
    assertThat(hive.rows("SELECT count(*) FROM " + hive.database() + ".t.snapshots"))
        .containsExactly("5");
    assertThat(hive.rows("SHOW PARTITIONS copied")).containsExactly("part=p2");
    assertThat(metastore.classes(hive, "t")).isEqualTo(classes);
  }

  @Test
  public void columnsComeFromIcebergAndNotFromTheEntry() throws Exception {
    Table table = create(Map.of());
    table
        .updateSchema()
        .addColumn("odd", Types.StructType.of(optional(9, "a-b", Types.IntegerType.get())))
        .commit();
    edit(entry -> entry.getSd().setCols(List.of(new FieldSchema("stale", "int", null))));

    assertThat(hive.rows("DESCRIBE t")).startsWith("id|int|", "s|struct<x:int>|", "part|string|");
    assertThat(hive.columnsByJdbc("t")).containsExactly("id", "s", "part");
    hive.run("INSERT INTO t SELECT * FROM t");
    assertThat(hive.rows("SELECT id FROM t")).containsExactly("1", "1");
    assertThat(hive.log()).anyMatch(line -> line.contains("the column odd of t is left out"));
    hive.expectFailure(
        "INSERT OVERWRITE TABLE t SELECT * FROM t", "odd is stored but not declared");
  }

  @Test
  public void whatWouldBypassIcebergIsRefused() throws Exception {
    create(Map.of());

    hive.expectFailure(
        "LOAD DATA INPATH " + Hive.quote(hive.write("x/a", "1").toString()) + " INTO TABLE t",
        "non-native");
    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("metadata_location", "x"),
        "cannot be changed by ALTER");
    hive.expectFailure(
        "ALTER TABLE t UNSET TBLPROPERTIES ('table_type')", "cannot be changed by ALTER");
    hive.set("forager.dialect.lakes", "none");
    hive.expectFailure(EVOLVE, "forager.dialect.lakes other than none");
    hive.set("forager.dialect.lakes", "some");
    hive.expectFailure("SELECT * FROM t", "Invalid value 'some'", "forager.dialect.lakes");
    hive.set("forager.dialect.lakes", "auto");
    FileUtils.deleteDirectory(hive.folder("t").toFile());
    hive.expectFailure("SELECT * FROM t", "Cannot read the Iceberg metadata");
    hive.run("DROP TABLE t");
    assertThat(hive.rows("SHOW TABLES")).isEmpty();
  }

  /** Hive's own Iceberg handler is not published, so its plainest one stands in. */
  @Test
  public void aHandlerThatIsPresentKeepsItsTableAndGainsTheMissingStatement() throws Exception {
    Table table = create(Map.of());
    edit(entry -> entry.putToParameters("storage_handler", DefaultStorageHandler.class.getName()));
    List<String> classes = metastore.classes(hive, "t");

    hive.run(EVOLVE);

    table.refresh();
    assertThat(table.schema().findType("s.y")).isEqualTo(Types.StringType.get());
    assertThat(metastore.classes(hive, "t")).isEqualTo(classes);
    assertThat(hive.rows("EXPLAIN EXTENDED SELECT * FROM t").toString())
        .doesNotContain("dev.forager");
    hive.expectFailure("SHOW PARTITIONS t", "not a partitioned table");
    hive.set("forager.dialect.lakes", "all");
    assertThat(hive.rows("SHOW PARTITIONS t")).containsExactly("part=p1");
    assertThat(hive.rows("SELECT id FROM t")).containsExactly("1");
  }

  @Test
  public void anEntryThatNamesAnotherCatalogIsOnlyReadFromItsFolder() throws Exception {
    Table other = Iceberg.create(hive.folder("other"), SCHEMA, PartitionSpec.unpartitioned());
    append(other, 7);
    create(Map.of("iceberg.catalog", "location_based_table"));
    hive.expectFailure("SELECT * FROM t", "Only the table's own catalog knows its present state");
    edit(entry -> entry.getSd().setLocation(other.location()));

    assertThat(hive.rows("SELECT id FROM t")).containsExactly("7");
    hive.expectFailure("INSERT INTO t SELECT * FROM t", "another catalog");
    hive.expectFailure(EVOLVE, "another catalog");
  }

  @Test
  public void foragersOwnTableSurvivesAnotherWritersCommit() throws Exception {
    hive.run(
        "CREATE TABLE t (id INT, s STRUCT<x:INT>, part STRING)"
            + Iceberg.STORED_BY
            + hive.location("t"));
    append(catalog.loadTable(id("t")), 1);
    assertThat(metastore.classes(hive, "t").get(0)).isNull();

    hive.run("INSERT INTO t SELECT id + 1, s, part FROM t", EVOLVE);

    hive.expectEverywhere("SELECT id, s.x, s.y FROM t", "1|1|null", "2|1|null");
    hive.run("DROP TABLE t");
    assertThat(hive.folder("t")).doesNotExist();
  }

  @Test
  public void otherEnginesDoNotTakeAPinnedTableForTheirs() throws Exception {
    Table other = Iceberg.create(hive.folder("t"), SCHEMA, PartitionSpec.unpartitioned());
    append(other, 1);
    Iceberg.point(hive, "t", "", other);
    assertThatThrownBy(() -> catalog.loadTable(id("t")))
        .isInstanceOf(NoSuchIcebergTableException.class)
        .hasMessageContaining("Not an iceberg table");

    // As the first release stored it.
    edit(entry -> entry.putToParameters("table_type", "ICEBERG"));
    hive.expectFailure("INSERT INTO t SELECT * FROM t", "another catalog");
    hive.run("ALTER TABLE t UNSET TBLPROPERTIES ('table_type')");

    assertThat(catalog.tableExists(id("t"))).isFalse();
    assertThat(hive.rows("SELECT id FROM t")).containsExactly("1");
  }
}
