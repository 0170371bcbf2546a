package dev.forager.paimon.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.RowChange;
import dev.forager.paimon.internal.format.ManifestFormats;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.FileStoreTable;

/** Refuses the writes that a Paimon table's options would hide, ignore or misplace. */
final class WriteRules {
  private final LakeDefinition definition;
  private final Configuration conf;
  private final TableSchema stored;
  private final FileStoreTable table;

  WriteRules(
      LakeDefinition definition, Configuration conf, TableSchema stored, FileStoreTable table) {
    this.definition = definition;
    this.conf = conf;
    this.stored = stored;
    this.table = table;
  }

  void checkWritable() {
    CoreOptions options = table.coreOptions();
    refuseWriteIf(
        !TimeTravel.parse(definition.properties(), conf).isEmpty(),
        "a scan.* property pins it to an earlier state");
    refuseWriteIf(
        ManifestFormats.earlierFormat(stored.options()).isPresent(),
        BundledPaimon.NAME + " writes no manifest.format but avro. Copy the rows to a new table");
    refuseWriteIf(
        table.bucketMode() == BucketMode.KEY_DYNAMIC,
        "its primary key lacks a partition column, and cross-partition upserts are not supported");
    refuseWriteIf(
        table.bucketMode() == BucketMode.POSTPONE_MODE,
        "with postponed buckets, rows stay unseen until another engine compacts them");
    refuseWriteIf(
        options.isChainTable()
            || stored.options().containsKey(CoreOptions.SCAN_PRIMARY_BRANCH.key()),
        "under chain-table.enabled or scan.primary-branch, its rows belong in other branches");
    refuseWriteIf(
        options.writeOnly() && !table.primaryKeys().isEmpty() && options.batchScanSkipLevel0(),
        "it is write-only, so rows stay unseen until another engine compacts them");
  }

  void checkChangeable(RowChange change) {
    CoreOptions options = table.coreOptions();
    refuseWriteIf(
        !new TimeTravel(definition, conf).staysInPresent(),
        "the session reads an earlier state of it");
    if (table.primaryKeys().isEmpty()) {
      refuseWriteIf(
          change != RowChange.DELETE, change + " needs a primary key. Use INSERT OVERWRITE");
    } else {
      refuseWriteIf(
          options.mergeEngine() != CoreOptions.MergeEngine.DEDUPLICATE,
          change
              + " needs the merge-engine deduplicate. Under "
              + options.mergeEngine()
              + ", use INSERT or INSERT OVERWRITE");
      refuseWriteIf(
          options.ignoreDelete() || options.rowkindField().isPresent(),
          change
              + " would have no effect under ignore-delete or rowkind.field. Use INSERT OVERWRITE");
    }
    refuseWriteIf(
        stored.options().containsKey(CoreOptions.SCAN_FALLBACK_BRANCH.key()),
        "under scan.fallback-branch, some of its rows lie in another branch. Use INSERT OVERWRITE");
  }

  private void refuseWriteIf(boolean applies, String reason) {
    if (applies) {
      throw new InvalidTableException(
          "Cannot write to the Paimon table " + definition.name() + ": " + reason);
    }
  }
}
