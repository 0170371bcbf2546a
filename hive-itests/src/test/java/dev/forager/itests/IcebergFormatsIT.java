package dev.forager.itests;

import static dev.forager.itests.IcebergSamples.inEachFormat;
import static org.apache.iceberg.types.Types.NestedField.optional;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.iceberg.DataFiles;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.mapping.MappingUtil;
import org.apache.iceberg.mapping.NameMappingParser;
import org.apache.iceberg.types.Types;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Tables that mix Parquet, ORC and Avro files. */
@Category(AlsoOnHive3.class)
public class IcebergFormatsIT {
  @Rule public final Hive hive = new Hive();

  @Test
  public void everyTypeIsTheSameInEveryFormat() throws Exception {
    IcebergSamples.point(
        hive,
        "types",
        "(format STRING, b BOOLEAN, i INT, l BIGINT, f FLOAT, d DOUBLE, small DECIMAL(5,2),"
            + " big DECIMAL(38,1), dt DATE, t STRING, ts TIMESTAMP, tz TIMESTAMP, s STRING,"
            + " u STRING, fx BINARY, bin BINARY, m MAP<STRING,INT>,"
            + " points ARRAY<STRUCT<x:TIMESTAMP>>)");
    hive.set("orc.proleptic.gregorian", "true");

    assertThat(
            hive.rows(
                "SELECT format, b, i, l, f, d, small, big, cast(dt AS STRING), t, cast(ts AS STRING),"
                    + " cast(tz AS STRING), s, u, hex(fx), hex(bin), m, points FROM t"))
        .containsExactlyInAnyOrder(
            inEachFormat(
                "null|".repeat(16) + "null",
                "true|-2147483648|9223372036854775807|0.1|NaN|-1.50"
                    + "|1234567890123456789012345678901234567.8|1000-01-01|12:00:00.5"
                    + "|2024-03-10 02:30:00.123456|2024-03-10 02:30:00.123456|日本"
                    + "|ffffffff-ffff-ffff-0000-000000000002|6162|636465|{'z':1,'a':null}"
                    + "|[{'x':'1969-03-10 02:30:00.123456'},null,{'x':null}]"));
  }

  @Test
  public void fieldsKeepTheirValuesThroughEvolution() throws Exception {
    IcebergSamples.point(hive, "evolved", "");

    assertThat(hive.rows("SELECT * FROM t WHERE b = 1 AND kept IS NULL"))
        .containsExactlyInAnyOrder(
            inEachFormat(
                "1|0.10000000149011612|2.5|{'z':null,'x':4,'y':3}|[{'fresh':null},null]|null"));
  }

  @Test
  public void deletesHoldWhereverSplitsFallAndWhateverTheirKeys() throws Exception {
    IcebergSamples.point(hive, "deletes", "");
    int[] left =
        IntStream.range(0, 3000)
            .filter(id -> id % 10 >= 8 && id != 8 && id != 1509 && id != 2999)
            .toArray();

    assertThat(hive.rows("SELECT format, id FROM t WHERE format != 'other' AND id > 2980"))
        .containsExactlyInAnyOrder(inEachFormat("2988", "2989", "2998"));
    assertThat(hive.rows("SELECT 1 FROM t")).hasSize(3 * left.length + 1);
    assertThat(hive.rows("SELECT format, count(*), sum(s.y) FROM t WHERE id > 0 GROUP BY format"))
        .containsExactlyInAnyOrder(inEachFormat(left.length + "|" + IntStream.of(left).sum()));
  }

  @Test
  public void adoptedFilesNeedANameMappingAndGetTheirPartitionsValues() throws Exception {
    Schema schema =
        new Schema(
            optional(1, "format", Types.StringType.get()),
            optional(2, "id", Types.IntegerType.get()),
            optional(3, "l", Types.ListType.ofOptional(5, Types.StringType.get())),
            optional(4, "day", Types.DateType.get()));
    Table table =
        Iceberg.create(
            hive.folder("t"), schema, PartitionSpec.builderFor(schema).identity("day").build());
    List<FileFormat> formats = List.of(FileFormat.ORC, FileFormat.PARQUET, FileFormat.AVRO);
    for (FileFormat format : formats) {
      String day = "2025-06-1" + formats.indexOf(format);
      String old = "t/" + format;
      hive.run(
          "CREATE EXTERNAL TABLE old_%1$s (unmapped INT, id INT, format STRING, l ARRAY<STRING>) STORED AS %1$s"
                  .formatted(format)
              + hive.location(old),
          "INSERT INTO old_%1$s SELECT 0, 7, '%1$s', array('a')".formatted(format));
      Path file = hive.files(old).get(0);
      table
          .newAppend()
          .appendFile(
              DataFiles.builder(table.spec())
                  .withPath("file:" + file)
                  .withFormat(format)
                  .withFileSizeInBytes(Files.size(file))
                  .withRecordCount(1)
                  .withPartitionPath("day=" + day)
                  .build())
          .commit();
      Iceberg.point(hive, "t", "", table);
      hive.expectFailure(
          "SELECT * FROM t WHERE `day` = '" + day + "'",
          file + ": it has no field ids, and its table no name mapping");
    }
    table
        .updateProperties()
        .set("schema.name-mapping.default", NameMappingParser.toJson(MappingUtil.create(schema)))
        .commit();
    table.updateSchema().renameColumn("id", "k").commit();
    Iceberg.append(
        table,
        FileFormat.AVRO,
        List.of(Iceberg.record(table.schema().asStruct(), "own", 7, null, LocalDate.EPOCH)));
    Iceberg.point(hive, "t", "", table);

    assertThat(hive.rows("SELECT * FROM t WHERE k = 7"))
        .containsExactlyInAnyOrder(
            "ORC|7|['a']|2025-06-10",
            "PARQUET|7|['a']|2025-06-11",
            "AVRO|7|['a']|2025-06-12",
            "own|7|null|1970-01-01");
  }
}
