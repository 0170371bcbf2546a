package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;

/** A lake table as it is now, seen through a Hive definition. */
public interface LakeTable {
  /** The stored columns, as a struct. */
  StoredType<?> columns();

  /** Refuses a write that would lose values, or that cannot be made safe. */
  void checkWritable(boolean overwrites);

  /** Refuses a change of rows that the table cannot take. */
  void checkChangeable(RowChange change);

  /** The columns that partition the table as they are. */
  List<String> partitionKeys();

  default List<PartitionTerm> partitionTerms() {
    return partitionKeys().stream().map(PartitionTerm::identity).collect(toList());
  }

  /** Empty if the format tells rows apart in another way, or not at all. */
  default List<String> primaryKey() {
    return Collections.emptyList();
  }

  /** The properties that CREATE TABLE LIKE gives a table of the same format. */
  Map<String, String> options();

  /** The id of the latest snapshot, or 0 without one. */
  long version();

  LakeHistory history();

  /** The text that stands for NULL among a partition's values. */
  String nullPartitionName();

  /** Each partition that has rows; an unpartitioned table has one, or none. */
  List<StoredPartition> partitions() throws IOException;

  /** The whole table, as if it were one partition. */
  default StoredPartition size() throws IOException {
    return partitions().stream()
        .reduce(new StoredPartition(Collections.emptyList(), 0, 0), StoredPartition::plus);
  }

  /**
   * If rows with the same value should reach the same task: how to get it from the declared
   * columns.
   */
  default Optional<Function<List<ExprNodeDesc>, ExprNodeDesc>> shuffleKey() {
    return Optional.empty();
  }

  /** Starts one task's share of a write. All its files go into the folder. */
  TaskWriter newWriter(Path folder, boolean overwrites) throws IOException;

  /** The same for the rows that a statement deletes, which have the handler's columns for that. */
  TaskWriter newDeleter(Path folder) throws IOException;

  /** Deletes the partitions that have these values, given as text, in one commit. */
  void truncate(Map<String, String> values) throws IOException;

  /** Adds what the tasks left in their folders in one commit, or leaves the table as it was. */
  void commit(List<Path> folders, ReplacedRows replacement) throws IOException;
}
