package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.scan.BatchReader;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.RecordCopier;
import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hudi.common.model.HoodieBaseFile;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.schema.HoodieSchemaCache;
import org.apache.hudi.common.schema.HoodieSchemaUtils;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.read.HoodieFileGroupReader;
import org.apache.hudi.common.util.Option;

/** The rows of a file slice with logs, as Hudi's own reader merges them. */
final class MergedRows extends RecordCopier<Schema> implements BatchReader {
  private final ColumnType declared;
  private final Batch batch;
  private final SliceLogs logs;
  private final HoodieFileGroupReader<IndexedRecord> reader;

  /** A record has the fields that merging needs too, and only some if it is a partial update. */
  private final IdentityHashMap<Schema, List<ColumnMatch<Schema>>> columnsBySchema =
      new IdentityHashMap<>();

  private Iterator<IndexedRecord> records;

  MergedRows(
      Optional<String> baseFile,
      BaseFileColumns stored,
      SliceLogs logs,
      LakeScan scan,
      Batch batch,
      Configuration conf)
      throws IOException {
    declared = scan.table().columns();
    this.batch = batch;
    this.logs = logs;
    HoodieSchema schema = stored.tableSchema();
    HoodieSchema needed = HoodieSchemaCache.intern(needed(schema));
    HoodieTableMetaClient table = HudiTables.open(new Path(logs.root), conf);
    MergeSettings settings = new MergeSettings(table, schema);
    reader =
        logs.reader(
                table,
                new MergeContext(table, stored, schema, needed),
                settings,
                Option.fromJavaOptional(baseFile.map(HoodieBaseFile::new)))
            .withDataSchema(schema)
            .withRequestedSchema(needed)
            .build();
  }

  private HoodieSchema needed(HoodieSchema table) {
    List<ColumnMatch<Schema>> columns = match(table.toAvroSchema());
    return HoodieSchemaUtils.createNewSchemaFromFieldsWithReference(
        table,
        batch.writers().keySet().stream()
            .map(columns::get)
            .filter(ColumnMatch::isStored)
            .map(
                column ->
                    HoodieSchemaUtils.createNewSchemaField(
                        table.getFields().get(column.position())))
            .collect(toList()));
  }

  private List<ColumnMatch<Schema>> match(Schema record) {
    return BaseRows.matched(declared, AvroValues.typeOf(record, declared), logs.toString()).parts();
  }

  @Override
  public int read() throws IOException {
    batch.reset();
    int size = 0;
    try {
      if (records == null) {
        records = reader.getClosableIterator();
      }
      while (size < Batch.USUAL_CAPACITY && records.hasNext()) {
        copy(records.next(), size++);
      }
    } catch (RuntimeException e) {
      throw new IOException("Cannot merge " + logs + ": " + FailureMessages.describe(e), e);
    }
    batch.setSize(size);
    return size;
  }

  private void copy(IndexedRecord record, int row) {
    List<ColumnMatch<Schema>> columns =
        columnsBySchema.computeIfAbsent(record.getSchema(), this::match);
    batch
        .writers()
        .forEach((column, writer) -> copyField(record, columns.get(column), writer, row));
  }

  @Override
  protected Object fieldOf(Object record, ColumnMatch<Schema> field) {
    return ((IndexedRecord) record).get(field.position());
  }

  @Override
  protected void copyPrimitive(
      Object value, StoredType<Schema> type, ColumnWriter writer, int row) {
    if (value instanceof Utf8) {
      writer.setBytes(row, ((Utf8) value).getBytes(), 0, ((Utf8) value).getByteLength());
    } else {
      Serializable plain = AvroValues.plain(value, type.source());
      writer.set(
          row,
          plain instanceof Instant && type.type().is(Kind.BIGINT)
              ? AvroValues.inUnits((Instant) plain, AvroValues.timeUnit(type.source()))
              : plain);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
