package dev.forager.lake.internal.handler;

import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** A lake table as it is now, seen through a Hive definition. */
public interface LakeTable {
  /** The stored columns, as a struct. */
  StoredType<?> columns();

  /** Refuses a write that would lose values, or that cannot be made safe. */
  void checkWritable(boolean overwrites);

  List<String> partitionKeys();

  /** The text that stands for NULL among a partition's values. */
  String nullPartitionName();

  /** Each partition that has rows; an unpartitioned table has one, or none. */
  List<StoredPartition> partitions() throws IOException;

  /** The whole table, as if it were one partition. */
  default StoredPartition size() throws IOException {
    return partitions().stream()
        .reduce(new StoredPartition(Collections.emptyList(), 0, 0), StoredPartition::plus);
  }

  /** Starts one task's share of a write. All its files go into the folder. */
  TaskWriter newWriter(Path folder) throws IOException;

  /** Adds what the tasks left in their folders in one commit, or leaves the table as it was. */
  void commit(List<Path> folders, ReplacedRows replacement) throws IOException;
}
