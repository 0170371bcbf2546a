package dev.forager.paimon.internal.mend;

import dev.forager.paimon.internal.CommitFiles;
import java.util.List;
import net.bytebuddy.asm.Advice;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.fs.FileIO;
import org.apache.paimon.manifest.ManifestEntry;
import org.apache.paimon.partition.PartitionPredicate;
import org.apache.paimon.types.RowType;

/**
 * Paimon's commit replaces either the partitions that get files or those that it is told to empty,
 * and one statement may ask for both. The FileIO is the only object of ours that the commit holds.
 */
final class Overwrite {
  private Overwrite() {}

  @Advice.OnMethodEnter
  static void includeEmptied(
      @Advice.Argument(value = 0, readOnly = false) PartitionPredicate replaced,
      @Advice.Argument(1) List<ManifestEntry> written,
      @Advice.FieldValue("fileIO") FileIO files,
      @Advice.FieldValue("partitionType") RowType type,
      @Advice.FieldValue("partitionDefaultName") String nullName) {
    // Without files this is a plain emptying, or Paimon's own expiry of partitions.
    if (!written.isEmpty()) {
      List<BinaryRow> partitions =
          PartitionPredicate.createBinaryPartitions(
              ((CommitFiles) files).emptied(), type, nullName);
      for (ManifestEntry file : written) {
        partitions.add(file.partition());
      }
      replaced = PartitionPredicate.fromMultiple(type, partitions);
    }
  }
}
