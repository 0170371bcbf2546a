package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.lake.internal.Failures;
import dev.forager.lake.internal.read.Rows;
import dev.forager.lake.internal.read.Scan;
import dev.forager.lake.internal.type.Match;
import dev.forager.lake.internal.vector.Batch;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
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
final class MergedRows implements Rows {
  private final DeclaredColumns declared;
  private final Batch batch;
  private final Logs logs;
  private final HoodieFileGroupReader<IndexedRecord> reader;

  /** A record has the fields that merging needs too, and only some if it is a partial update. */
  private final IdentityHashMap<Schema, List<Match<Schema>>> columnsBySchema =
      new IdentityHashMap<>();

  private Iterator<IndexedRecord> records;

  MergedRows(
      Optional<String> baseFile,
      FileColumns stored,
      Logs logs,
      Scan scan,
      Batch batch,
      Configuration conf)
      throws IOException {
    declared = scan.table().columns();
    this.batch = batch;
    this.logs = logs;
    HoodieSchema schema = stored.tableSchema();
    HoodieSchema needed = HoodieSchemaCache.intern(needed(schema));
    HoodieTableMetaClient table = Tables.open(new Path(logs.root), conf);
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
    List<Match<Schema>> columns = match(table.toAvroSchema());
    return HoodieSchemaUtils.createNewSchemaFromFieldsWithReference(
        table,
        batch.targets().keySet().stream()
            .map(columns::get)
            .filter(Match::isStored)
            .map(
                column ->
                    HoodieSchemaUtils.createNewSchemaField(
                        table.getFields().get(column.position())))
            .collect(toList()));
  }

  private List<Match<Schema>> match(Schema record) {
    return BaseRows.matched(declared, AvroValues.typeOf(record), logs.toString()).parts();
  }

  @Override
  public boolean read() throws IOException {
    int size = 0;
    try {
      if (records == null) {
        records = reader.getClosableIterator();
      }
      while (size < Batch.CAPACITY && records.hasNext()) {
        copy(records.next(), size++);
      }
    } catch (RuntimeException e) {
      throw new IOException("Cannot merge " + logs + ": " + Failures.describe(e), e);
    }
    batch.setSize(size);
    return size > 0;
  }

  private void copy(IndexedRecord record, int row) {
    List<Match<Schema>> columns = columnsBySchema.computeIfAbsent(record.getSchema(), this::match);
    batch
        .targets()
        .forEach(
            (column, target) -> AvroValues.copyField(record, columns.get(column), target, row));
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
