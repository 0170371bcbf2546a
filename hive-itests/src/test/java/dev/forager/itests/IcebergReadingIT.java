package dev.forager.itests;

import static dev.forager.itests.Iceberg.STORED_BY;
import static dev.forager.itests.Iceberg.record;
import static org.apache.iceberg.FileFormat.PARQUET;
import static org.apache.iceberg.types.Types.NestedField.optional;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.iceberg.evolution.TypeEvolution;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.data.GenericAppenderFactory;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.deletes.EqualityDeleteWriter;
import org.apache.iceberg.types.Types;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Tables of another catalog, written by Iceberg's own library. */
public class IcebergReadingIT {
  private static final Schema SCHEMA =
      new Schema(
          optional(1, "id", Types.IntegerType.get()),
          optional(2, "Name", Types.StringType.get()),
          optional(3, "s", Types.StructType.of(optional(4, "x", Types.IntegerType.get()))));

  @Rule public final Hive hive = new Hive();

  private Table create() {
    return Iceberg.create(hive.folder("t"), SCHEMA, PartitionSpec.unpartitioned());
  }

  private static List<Record> rows(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(
            id ->
                record(
                    SCHEMA.asStruct(),
                    id,
                    "n" + id % 10,
                    record(SCHEMA.findType("s").asStructType(), id)))
        .toList();
  }

  private static void deleteWhere(Table table, String column, Object value) throws IOException {
    Schema key = table.schema().select(column);
    EqualityDeleteWriter<Record> writer =
        new GenericAppenderFactory(
                table.schema(),
                table.spec(),
                new int[] {key.findField(column).fieldId()},
                key,
                null)
            .newEqDeleteWriter(Iceberg.newFile(table, PARQUET), PARQUET, null);
    try (writer) {
      writer.write(record(key.asStruct(), value));
    }
    table.newRowDelta().addDeletes(writer.toDeleteFile()).commit();
  }

  @Test
  public void deletesHoldAcrossRowGroupsSplitsAndDroppedColumns() throws Exception {
    Table table = create();
    table
        .updateProperties()
        .set("write.parquet.row-group-size-bytes", "2000")
        .set("read.split.target-size", "4000")
        .commit();
    DataFile file = Iceberg.append(table, PARQUET, rows(0, 3000));
    assertThat(file.splitOffsets()).hasSizeGreaterThan(3);
    Iceberg.deleteAt(table, PARQUET, file, 2990);
    Iceberg.deleteAt(table, FileFormat.AVRO, file, 1);
    deleteWhere(table, "Name", "n7");
    deleteWhere(table, "id", 2992);
    Iceberg.append(table, PARQUET, rows(3007, 3008));
    table.updateSchema().deleteColumn("Name").updateColumn("id", Types.LongType.get()).commit();
    Iceberg.point(hive, "t", "", table);
    int[] left =
        IntStream.concat(
                IntStream.range(0, 3000)
                    .filter(id -> id % 10 != 7 && id != 1 && id != 2990 && id != 2992),
                IntStream.of(3007))
            .toArray();

    hive.expectEverywhere(
        "SELECT count(*), sum(s.x) FROM t", left.length + "|" + IntStream.of(left).sum());
    assertThat(hive.rows("SELECT count(*) FROM t")).containsExactly(Integer.toString(left.length));
    assertThat(hive.rows("SELECT id FROM t WHERE id > 2988"))
        .containsExactlyInAnyOrder(
            "2989", "2991", "2993", "2994", "2995", "2996", "2998", "2999", "3007");
  }

  @Test
  public void anotherCatalogsTableIsOnlyRead() throws Exception {
    Table table = create();
    Iceberg.append(table, PARQUET, rows(1, 2));
    TypeEvolution.planRename(table, "s", "OBJECT(y int)").commit();
    Iceberg.point(hive, "t", "(s STRUCT<y:BIGINT>, name STRING, missing INT)", table);
    String pointer = Iceberg.pointer(hive, "t");
    List<Path> files = hive.files("t");

    assertThat(hive.rows("SELECT * FROM t")).containsExactly("{'y':1}|n1|null");
    hive.expectFailure(
        "INSERT INTO t SELECT * FROM t",
        "Cannot write to",
        "only points at the metadata of another catalog");
    hive.expectFailure(
        "ALTER TABLE t CHANGE name name STRING FIRST",
        "Cannot change the columns of t",
        "another catalog");
    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("external.table.purge", "true"),
        "its files are not Hive's to delete");
    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("forager.iceberg.owned", "true"),
        "cannot be changed by ALTER");
    hive.expectFailure(
        "ALTER TABLE t SET" + Hive.tableProperties("EXTERNAL", "FALSE"),
        "EXTERNAL of an Iceberg table cannot be changed");
    hive.expectFailure(
        "CREATE TABLE u"
            + STORED_BY
            + hive.location("t")
            + Hive.tableProperties("metadata_location", pointer),
        "must be EXTERNAL");
    hive.expectFailure(
        "CREATE TABLE u (id INT)" + STORED_BY + hive.location("t"), "must be EXTERNAL");
    hive.run("ALTER TABLE t SET" + Hive.tableProperties("note", "kept"), "DROP TABLE t PURGE");
    hive.create("t", STORED_BY, "metadata_location", pointer, "forager.iceberg.owned", "true");
    hive.expectFailure("INSERT INTO t SELECT * FROM t", "another catalog");
    hive.run("DROP DATABASE " + hive.database() + " CASCADE");
    assertThat(hive.files("t")).isEqualTo(files);
  }

  @Test
  @Category(AlsoOnHive3.class)
  public void aHadoopCatalogsFolderIsReadAsItIsNow() throws Exception {
    Table table = create();
    hive.create("t", STORED_BY);
    hive.run("CREATE EXTERNAL TABLE declared (id BIGINT)" + STORED_BY + hive.location("t"));
    for (int id = 0; id < 11; id++) {
      Iceberg.append(table, PARQUET, rows(id, id + 1));
    }
    table.io().deleteFile(table.location() + "/metadata/version-hint.text");

    hive.expectEverywhere("SELECT count(*), max(a.name) FROM t a JOIN t b ON a.id = b.id", "11|n9");
    assertThat(hive.rows("SELECT max(id) FROM declared")).containsExactly("10");

    List<Path> files = hive.files("t");
    hive.run("DROP TABLE declared PURGE");
    assertThat(hive.files("t")).isEqualTo(files);
  }

  @Test
  public void aFoldersTableWithoutColumnsFollowsIcebergsAndIsOnlyRead() throws Exception {
    Table table = create();
    Iceberg.append(table, PARQUET, rows(1, 2));
    hive.create("t", STORED_BY);
    table.updateSchema().renameColumn("Name", "label").deleteColumn("id").commit();

    hive.run(
        "ALTER TABLE t SET" + Hive.tableProperties("note", "kept"), "ALTER TABLE t RENAME TO u");

    assertThat(hive.rows("SELECT label, s.x FROM u")).containsExactly("n1|1");
    hive.expectFailure("INSERT INTO u SELECT * FROM u", "another catalog");
    hive.expectFailure("ALTER TABLE u ADD COLUMNS (extra INT)", "another catalog");
    hive.create("own", "(id INT)" + STORED_BY);
    hive.expectFailure(
        "CREATE EXTERNAL TABLE v (id INT)" + STORED_BY + hive.location("own"),
        "holds an Iceberg table already");
  }

  @Test
  public void nothingOutsideTheLocationIsRead() throws Exception {
    Table table = create();
    Table secret = Iceberg.create(hive.folder("t2"), SCHEMA, PartitionSpec.unpartitioned());
    table.newAppend().appendFile(Iceberg.append(secret, PARQUET, rows(0, 1))).commit();
    Iceberg.point(hive, "t", "", table);

    hive.expectFailure("SELECT * FROM t", "does not lie under the table's LOCATION");
    for (String outside : List.of("t2", "t/../t2")) {
      String pointer = "file:" + hive.folder(outside) + "/metadata/v1.metadata.json";
      hive.expectFailure(
          "CREATE EXTERNAL TABLE u"
              + STORED_BY
              + hive.location("t")
              + Hive.tableProperties("metadata_location", pointer),
          "does not lie under the table's LOCATION");
      hive.expectFailure(
          "ALTER TABLE t SET" + Hive.tableProperties("metadata_location", pointer),
          "metadata_location of an Iceberg table cannot be changed");
    }
    hive.create("plain", "(id INT)", "metadata_location", Iceberg.pointer(hive, "t"));
    hive.expectFailure(
        "ALTER TABLE plain SET"
            + Hive.tableProperties("storage_handler", "dev.forager.iceberg.IcebergStorageHandler"),
        "cannot be made an Iceberg table");
  }

  @Test
  public void filtersSkipFilesAndChangeNothing() throws Exception {
    Schema schema =
        new Schema(
            optional(1, "n", Types.IntegerType.get()),
            optional(2, "s", Types.StringType.get()),
            optional(3, "m", Types.DecimalType.of(5, 1)),
            optional(4, "at", Types.TimestampType.withoutZone()),
            optional(5, "d", Types.DateType.get()),
            optional(6, "t", Types.TimeType.get()));
    Table table =
        Iceberg.create(
            hive.folder("t"),
            schema,
            PartitionSpec.builderFor(schema).identity("d").bucket("s", 2).build());
    List<DataFile> files = new ArrayList<>();
    for (int file = 0; file < 6; file++) {
      int first = file * 10;
      files.add(
          Iceberg.append(
              table,
              PARQUET,
              IntStream.range(first, first + 10)
                  .mapToObj(
                      n ->
                          record(
                              schema.asStruct(),
                              n % 7 == 0 ? null : n,
                              "s" + first,
                              BigDecimal.valueOf(n - 30, 1),
                              LocalDateTime.of(1969, 12, 31, 23, 59, 30).plusSeconds(n),
                              first == 0 ? null : LocalDate.ofEpochDay(first / 20),
                              LocalTime.of(0, n)))
                  .toList()));
    }
    table
        .updateSchema()
        .updateColumn("n", Types.LongType.get())
        .updateColumn("m", Types.DecimalType.of(20, 1))
        .addColumn("fresh", Types.IntegerType.get())
        .commit();
    Iceberg.point(hive, "t", "", table);

    new RandomFilters(
            8,
            Map.of(
                "n",
                List.of("-1", "10", "29", "5000000000"),
                "s",
                List.of("'s0'", "'s20'", "'s3'"),
                "m",
                List.of("-1.0", "0.05", "2"),
                "at",
                List.of(
                    "TIMESTAMP '1969-12-31 23:59:49'", "TIMESTAMP '1970-01-01 00:00:10.0000001'"),
                "d",
                List.of("DATE '1970-01-01'", "DATE '1970-01-02'"),
                "t",
                List.of("'00:10:00'", "'00:3'"),
                "fresh",
                List.of("1")))
        .expectSameRows(hive, "t", 40);
    table.io().deleteFile(files.get(5).path().toString());
    assertThat(hive.rows("SELECT t FROM t WHERE n = 12 OR d = '1970-01-02' AND m = 0"))
        .containsExactlyInAnyOrder("00:12:00", "00:30:00");
    hive.expectFailure("SELECT n FROM t", "does not exist");
  }
}
