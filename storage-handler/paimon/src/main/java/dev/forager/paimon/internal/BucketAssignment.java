package dev.forager.paimon.internal;

import java.util.OptionalInt;
import java.util.function.Function;
import org.apache.paimon.data.InternalRow;
import org.apache.paimon.index.BucketAssigner;
import org.apache.paimon.index.HashBucketAssigner;
import org.apache.paimon.index.SimpleHashBucketAssigner;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.sink.RowPartitionKeyExtractor;

/** Finds a row's dynamic bucket. Paimon's writer works out a fixed one itself. */
final class BucketAssignment {
  private BucketAssignment() {}

  static Function<InternalRow, OptionalInt> of(
      FileStoreTable table, String user, boolean overwrites) {
    if (table.bucketMode() != BucketMode.HASH_DYNAMIC) {
      return row -> OptionalInt.empty();
    }
    long rowsPerBucket = table.coreOptions().dynamicBucketTargetRowNum();
    int maxBuckets = table.coreOptions().dynamicBucketMaxBuckets();
    BucketAssigner assigner =
        overwrites
            ? new SimpleHashBucketAssigner(1, 0, rowsPerBucket, maxBuckets)
            : new HashBucketAssigner(
                table.snapshotManager(),
                user,
                table.store().newIndexFileHandler(),
                1,
                1,
                0,
                rowsPerBucket,
                maxBuckets);
    RowPartitionKeyExtractor keys = new RowPartitionKeyExtractor(table.schema());
    return row ->
        OptionalInt.of(
            assigner.assign(keys.partition(row), keys.trimmedPrimaryKey(row).hashCode()));
  }
}
