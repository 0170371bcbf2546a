package dev.forager.iceberg.internal.read;

import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.lake.internal.parquet.ParquetFile;
import java.io.IOException;
import java.util.Map;
import org.apache.avro.file.DataFileConstants;
import org.apache.iceberg.ContentFile;
import org.apache.iceberg.MetadataColumns;
import org.apache.iceberg.Schema;
import org.apache.iceberg.avro.Avro;
import org.apache.iceberg.avro.AvroIterable;
import org.apache.iceberg.avro.AvroSchemaUtil;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.data.parquet.GenericParquetReaders;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.mapping.NameMapping;
import org.apache.iceberg.orc.ORC;
import org.apache.iceberg.parquet.Parquet;
import org.apache.iceberg.parquet.ParquetSchemaUtil;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types.StructType;
import org.apache.parquet.schema.MessageType;

/**
 * A data or delete file as Iceberg's generic records. These have only fields that the file has,
 * under the file's names, since Iceberg's readers differ in what they make of others: the one for
 * ORC refuses default values, for instance.
 */
final class RecordFile {
  private final ContentFile<?> file;
  private final IcebergSplit split;
  private final InputFile input;
  private final StructType recordType;

  /** Null if the file has field ids. */
  private NameMapping mapping;

  /** Takes the present type of each wanted field, and of those around it, by field id. */
  RecordFile(ContentFile<?> file, Map<Integer, Type> wanted, IcebergSplit split, IcebergFiles files)
      throws IOException {
    this.file = file;
    this.split = split;
    input = files.rowFile(file);
    recordType = new FileProjection(wanted, input.location()).of(storedSchema(wanted, files));
  }

  /** Each record has its position in the file after these fields. */
  StructType recordType() {
    return recordType;
  }

  static long positionOf(Record record) {
    return record.get(record.size() - 1, Long.class);
  }

  CloseableIterable<Record> readAll() {
    return read(0, input.getLength(), Expressions.alwaysTrue());
  }

  /** The filter may skip stripes of ORC. */
  CloseableIterable<Record> read(long start, long length, Expression filter) {
    Schema fields = new Schema(recordType.fields());
    Schema withPosition = TypeUtil.join(fields, new Schema(MetadataColumns.ROW_POSITION));
    switch (file.format()) {
      case ORC:
        return ORC.read(input)
            .project(fields)
            .withNameMapping(mapping)
            .split(start, length)
            .filter(filter)
            .createReaderFunc(stored -> new OrcRecords(withPosition.asStruct()))
            .build();
      case AVRO:
        return BundledIceberg.records(
            Avro.read(input).project(withPosition).withNameMapping(mapping).split(start, length));
      default:
        return Parquet.read(input)
            .project(withPosition)
            .withNameMapping(mapping)
            .split(start, length)
            .createReaderFunc(stored -> GenericParquetReaders.buildReader(withPosition, stored))
            .build();
    }
  }

  private Schema storedSchema(Map<Integer, Type> wanted, IcebergFiles files) throws IOException {
    switch (file.format()) {
      case ORC:
        OrcSchema orc = new OrcSchema(input, files);
        if (!orc.hasIds()) {
          orc.apply(useMapping());
        }
        return orc.toIceberg();
      case AVRO:
        org.apache.avro.Schema avro = avroSchema();
        // Pruning drops the fields that the mapping gave no id.
        return AvroSchemaUtil.toIceberg(
            avro.getFields().stream().anyMatch(AvroSchemaUtil::hasFieldId)
                ? avro
                : AvroSchemaUtil.pruneColumns(
                    AvroSchemaUtil.applyNameMapping(avro, useMapping()), wanted.keySet()));
      default:
        try (ParquetFile footer =
            new ParquetFile(files.confined(input.location()), 0, 0, files.conf())) {
          MessageType parquet = footer.schema();
          return ParquetSchemaUtil.convertAndPrune(
              ParquetSchemaUtil.hasIds(parquet)
                  ? parquet
                  : ParquetSchemaUtil.applyNameMapping(parquet, useMapping()));
        }
    }
  }

  private NameMapping useMapping() throws IOException {
    mapping = split.nameMappingFor(input.location());
    return mapping;
  }

  private org.apache.avro.Schema avroSchema() {
    // Iceberg opens the file, because it has to register its logical types with Avro first.
    AvroIterable<Record> header = Avro.read(input).project(new Schema()).build();
    return new org.apache.avro.Schema.Parser()
        .parse(header.getMetadata().get(DataFileConstants.SCHEMA));
  }
}
