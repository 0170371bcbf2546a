package dev.forager.icebergwriter.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DataFiles;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableUtil;
import org.apache.iceberg.data.GenericFileWriterFactory;
import org.apache.iceberg.data.GenericRecord;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.deletes.EqualityDeleteWriter;
import org.apache.iceberg.deletes.PositionDelete;
import org.apache.iceberg.hadoop.HadoopTables;
import org.apache.iceberg.io.DataWriter;
import org.apache.iceberg.io.DeleteWriteResult;
import org.apache.iceberg.io.FanoutPositionOnlyDeleteWriter;
import org.apache.iceberg.io.OutputFileFactory;
import org.apache.iceberg.io.PartitioningDVWriter;
import org.apache.iceberg.io.PartitioningWriter;
import org.apache.iceberg.types.Types.StructType;

/** An unpartitioned table, whose files have many small row groups, stripes or blocks. */
final class Sample {
  final Table table;

  Sample(Path folder, int formatVersion, Schema schema) {
    table =
        new HadoopTables(new Configuration())
            .create(
                schema,
                PartitionSpec.unpartitioned(),
                Map.of(
                    "format-version", Integer.toString(formatVersion),
                    "write.parquet.row-group-size-bytes", "8000",
                    "write.orc.stripe-size-bytes", "1000",
                    "orc.rows.between.memory.checks", "500",
                    "read.split.target-size", "15000"),
                "file:" + folder);
  }

  static Record record(StructType type, Object... values) {
    Record record = GenericRecord.create(type);
    IntStream.range(0, values.length).forEach(i -> record.set(i, values[i]));
    return record;
  }

  Record row(Object... values) {
    return record(table.schema().asStruct(), values);
  }

  Record struct(String path, Object... values) {
    return record(table.schema().findType(path).asStructType(), values);
  }

  /** The manifest gets no split offsets, so splits fall anywhere in the file. */
  DataFile append(FileFormat format, List<Record> rows) throws IOException {
    DataWriter<Record> writer =
        writers(format).build().newDataWriter(names(format).newOutputFile(), table.spec(), null);
    try (writer) {
      writer.write(rows);
    }
    DataFile file =
        DataFiles.builder(table.spec()).copy(writer.toDataFile()).withSplitOffsets(null).build();
    table.newAppend().appendFile(file).commit();
    return file;
  }

  /** In format version 3 this writes a deletion vector. */
  void deleteAt(FileFormat format, DataFile file, long... positions) throws IOException {
    PartitioningWriter<PositionDelete<Record>, DeleteWriteResult> writer =
        TableUtil.formatVersion(table) > 2
            ? new PartitioningDVWriter<>(names(FileFormat.PUFFIN), path -> null)
            : new FanoutPositionOnlyDeleteWriter<>(
                writers(format).build(), names(format), table.io(), Long.MAX_VALUE);
    try (writer) {
      for (long position : positions) {
        writer.write(
            PositionDelete.<Record>create().set(file.location(), position), table.spec(), null);
      }
    }
    table.newRowDelta().addDeletes(writer.result().deleteFiles().get(0)).commit();
  }

  /** The delete file holds the keys alone. Each row has a value for each column with a key. */
  void deleteWhere(FileFormat format, List<String> keys, Stream<List<?>> rows) throws IOException {
    Schema stored = table.schema().select(keys);
    deleteLike(
        format, keys, stored, rows.map(row -> record(stored.asStruct(), row.toArray())).toList());
  }

  void deleteLike(FileFormat format, List<String> keys, Schema stored, List<Record> rows)
      throws IOException {
    EqualityDeleteWriter<Record> writer =
        writers(format)
            .equalityFieldIds(
                keys.stream().mapToInt(key -> stored.findField(key).fieldId()).toArray())
            .equalityDeleteRowSchema(stored)
            .build()
            .newEqualityDeleteWriter(names(format).newOutputFile(), table.spec(), null);
    try (writer) {
      writer.write(rows);
    }
    table.newRowDelta().addDeletes(writer.toDeleteFile()).commit();
  }

  private GenericFileWriterFactory.Builder writers(FileFormat format) {
    return new GenericFileWriterFactory.Builder(table)
        .dataFileFormat(format)
        .deleteFileFormat(format);
  }

  private OutputFileFactory names(FileFormat format) {
    return OutputFileFactory.builderFor(table, 0, 0).format(format).build();
  }
}
