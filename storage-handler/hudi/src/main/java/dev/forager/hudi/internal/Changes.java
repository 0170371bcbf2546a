package dev.forager.hudi.internal;

import dev.forager.lake.internal.Serialized;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.hudi.avro.HoodieAvroUtils;
import org.apache.hudi.common.model.DeleteRecord;
import org.apache.hudi.common.model.HoodieRecord;
import org.apache.hudi.common.serialization.CustomSerializer;
import org.apache.hudi.common.table.log.block.HoodieDataBlock;
import org.apache.hudi.common.table.log.block.HoodieDeleteBlock;
import org.apache.hudi.common.table.log.block.HoodieHFileDataBlock;
import org.apache.hudi.common.table.log.block.HoodieLogBlock;
import org.apache.hudi.common.util.collection.ClosableIterator;
import org.apache.hudi.common.util.collection.ExternalSpillableMap;

/**
 * The net change that a slice's logs make to each key, spilled to disk beyond a share of the heap.
 * Hudi's own scanner would read the timeline again in each task, and pass over damage.
 */
final class Changes implements Closeable {
  private static final int OVERHEAD_BYTES = 100;

  private final MergeRule rule;
  private final List<Schema> schemas = new ArrayList<>();
  private final ExternalSpillableMap<String, Change> byKey;

  Changes(MergeRule rule) throws IOException {
    this.rule = rule;
    byKey =
        new ExternalSpillableMap<>(
            Runtime.getRuntime().maxMemory() / 5,
            System.getProperty("java.io.tmpdir"),
            key -> OVERHEAD_BYTES + 2L * key.length(),
            change -> OVERHEAD_BYTES + (change.isDeletion() ? 0L : change.record.length),
            ExternalSpillableMap.DiskMapType.BITCASK,
            new Spilling(),
            false,
            Changes.class.getName());
  }

  void add(List<HoodieLogBlock> blocks) throws IOException {
    // A deletion's ordering value means nothing without the type of the field.
    Optional<Schema> orderingType =
        blocks.stream()
            .filter(HoodieDataBlock.class::isInstance)
            .map(block -> ordering(((HoodieDataBlock) block).getSchema()))
            .filter(Optional::isPresent)
            .map(field -> field.get().schema())
            .reduce((earlier, later) -> later);
    for (HoodieLogBlock block : blocks) {
      if (block instanceof HoodieDeleteBlock) {
        for (DeleteRecord deleted : Deletions.in((HoodieDeleteBlock) block)) {
          add(
              deleted.getRecordKey(),
              Change.deletion(Deletions.ordering(deleted, rule, orderingType)));
        }
      } else {
        addRecords((HoodieDataBlock) block);
      }
    }
  }

  private void addRecords(HoodieDataBlock block) throws IOException {
    if (block.containsPartialUpdates() || block instanceof HoodieHFileDataBlock) {
      throw new IOException(
          "Cannot read "
              + block.getBlockContentLocation().get().getLogFile().getPath()
              + ": there is no support for "
              + (block.containsPartialUpdates() ? "partial updates" : "HFile blocks"));
    }
    Schema schema = block.getSchema();
    if (!schemas.contains(schema)) {
      schemas.add(schema);
    }
    int index = schemas.indexOf(schema);
    Optional<Schema.Field> ordering = ordering(schema);
    try (ClosableIterator<HoodieRecord<GenericRecord>> records =
        block.getRecordIterator(HoodieRecord.HoodieRecordType.AVRO)) {
      while (records.hasNext()) {
        GenericRecord record = records.next().getData();
        Serializable order =
            ordering
                .map(field -> AvroValues.plain(record.get(field.name()), field.schema()))
                .orElse(null);
        add(
            record.get(HoodieRecord.RECORD_KEY_METADATA_FIELD).toString(),
            Deletions.isMarked(record)
                ? Change.deletion(order)
                : new Change(HoodieAvroUtils.avroToBytes(record), index, order));
      }
    }
  }

  private Optional<Schema.Field> ordering(Schema record) {
    return rule.orderingField().map(record::getField);
  }

  private void add(String key, Change change) {
    byKey.put(key, rule.merge(byKey.get(key), change));
  }

  /** Whether a base file's record stands. If it beats a change, the change is forgotten. */
  boolean keepsBase(String key, Supplier<Serializable> ordering) {
    Change change = byKey.get(key);
    if (change != null && rule.baseWins(ordering.get(), change)) {
      byKey.remove(key);
      return true;
    }
    return change == null;
  }

  List<Schema> schemas() {
    return schemas;
  }

  Iterator<Change> iterator() {
    return byKey.iterator();
  }

  @Override
  public void close() {
    byKey.close();
  }

  private static final class Spilling implements CustomSerializer<Change> {
    private static final long serialVersionUID = 1L;

    @Override
    public byte[] serialize(Change change) {
      return Serialized.toBytes(change);
    }

    @Override
    public Change deserialize(byte[] bytes) {
      return Serialized.fromBytes(bytes, Change.class);
    }
  }
}
