package dev.forager.itests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.PartitionKey;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.Table;
import org.apache.iceberg.data.GenericAppenderFactory;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.IcebergGenerics;
import org.apache.iceberg.data.InternalRecordWrapper;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.deletes.PositionDeleteWriter;
import org.apache.iceberg.encryption.EncryptedOutputFile;
import org.apache.iceberg.hadoop.HadoopFileIO;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.DataWriter;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.types.Types;

/** Iceberg's own library, which shares no class with the jar under test. */
final class Iceberg {
  static final String STORED_BY = " STORED BY 'dev.forager.iceberg.IcebergStorageHandler'";

  private Iceberg() {}

  static String pointer(Hive hive, String table) throws SQLException {
    return hive.values("SHOW TBLPROPERTIES " + table).stream()
        .filter(row -> row.get(0).equals("metadata_location"))
        .findFirst()
        .orElseThrow()
        .get(1);
  }

  /** The table where the metastore points now. */
  static Table open(Hive hive, String table) throws SQLException {
    return new BaseTable(
        new StaticTableOperations(pointer(hive, table), new HadoopFileIO(new Configuration())),
        table);
  }

  static List<String> rows(Table table) throws IOException {
    try (CloseableIterable<Record> records = IcebergGenerics.read(table).build()) {
      return StreamSupport.stream(records.spliterator(), false)
          .map(record -> record.toString().replace("Record", ""))
          .toList();
    }
  }

  /** A table of another catalog. */
  static Table create(Path folder, Schema schema, PartitionSpec spec) {
    return new HadoopTables(new Configuration()).create(schema, spec, "file:" + folder);
  }

  /** Defines a table that points at the present state of another catalog's. */
  static void point(Hive hive, String name, String columns, Table table) throws SQLException {
    point(hive, name, columns, table.location(), metadataFile(table));
  }

  /** The same for a table of a Hadoop catalog, of any format version. */
  static void pointAtFolder(Hive hive, String name, String columns, Path folder)
      throws IOException, SQLException {
    String version = Files.readString(folder.resolve("metadata/version-hint.text"));
    String location = "file:" + folder;
    point(hive, name, columns, location, location + "/metadata/v" + version + ".metadata.json");
  }

  private static void point(Hive hive, String name, String columns, String location, String pointer)
      throws SQLException {
    hive.run(
        "DROP TABLE IF EXISTS " + name,
        "CREATE EXTERNAL TABLE "
            + name
            + " "
            + columns
            + STORED_BY
            + " LOCATION "
            + Hive.quote(location)
            + Hive.tableProperties("metadata_location", pointer));
  }

  private static String metadataFile(Table table) {
    return ((HasTableOperations) table).operations().current().metadataFileLocation();
  }

  static Record record(Types.StructType type, Object... values) {
    Record record = GenericRecord.create(type);
    IntStream.range(0, values.length).forEach(i -> record.set(i, values[i]));
    return record;
  }

  static EncryptedOutputFile newFile(Table table, FileFormat format) {
    return OutputFileFactory.builderFor(table, 0, 0).format(format).build().newOutputFile();
  }

  /** Appends one file, of rows that share a partition. */
  static DataFile append(Table table, FileFormat format, List<Record> rows) throws IOException {
    PartitionKey partition = new PartitionKey(table.spec(), table.schema());
    partition.partition(new InternalRecordWrapper(table.schema().asStruct()).wrap(rows.get(0)));
    DataWriter<Record> writer =
        new GenericAppenderFactory(table.schema(), table.spec())
            .setAll(table.properties())
            .newDataWriter(newFile(table, format), format, partition);
    try (writer) {
      rows.forEach(writer::write);
    }
    table.newAppend().appendFile(writer.toDataFile()).commit();
    return writer.toDataFile();
  }

  static void deleteAt(Table table, FileFormat format, DataFile file, long position)
      throws IOException {
    PositionDeleteWriter<Record> writer =
        new GenericAppenderFactory(table.schema())
            .newPosDeleteWriter(newFile(table, format), format, null);
    try (writer) {
      writer.write(PositionDelete.<Record>create().set(file.path(), position, null));
    }
    table.newRowDelta().addDeletes(writer.toDeleteFile()).commit();
  }
}
