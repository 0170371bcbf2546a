package dev.forager.common.internal.scan;

import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;

/**
 * What a statement or a job wants of one path. Unless it says otherwise, that is all rows and
 * columns, one by one.
 */
public class HiveScan {
  private final Properties table;
  private final Properties partition;

  HiveScan(Properties table, Properties partition) {
    this.table = table;
    this.partition = partition;
  }

  /** Hive's own copy of the table's definition. */
  public final Properties table() {
    return table;
  }

  /** Null where Hive names no partition. */
  public final Properties partitionProperties() {
    return partition;
  }

  /** That of the partition, if there is one. */
  public String location() {
    return (partition == null ? table : partition).getProperty("location", "");
  }

  /** Empty outside a plan. */
  public Optional<PartitionDesc> partition() {
    return Optional.empty();
  }

  /** Takes the table's columns as a struct. */
  public Projection projection(ColumnType row) {
    return Projection.ALL;
  }

  public Filter filter() {
    return Filter.ALL_ROWS;
  }

  /**
   * As much as is known of the filter that Hive will apply, even if it has not offered it to the
   * reader.
   */
  public Filter appliedFilter() {
    return filter();
  }

  /** False if a filter on {@code INPUT__FILE__NAME} rules the file out. */
  public boolean mayNeed(String file) {
    return true;
  }

  /** Where Hive looks for {@code BLOCK__OFFSET__INSIDE__FILE}, if the query may read that. */
  public Optional<IOContext> offsetColumn() {
    return Optional.empty();
  }

  public AsOf asOf() {
    return AsOf.NOW;
  }

  /** Whether the query reads {@code FILE__PATH} or {@code ROW__POSITION}, as a DELETE does. */
  public boolean readsPositions() {
    return false;
  }

  /** The batches that the task expects, if it is vectorized. */
  public Optional<VectorizedBatches> batches() {
    return Optional.empty();
  }
}
