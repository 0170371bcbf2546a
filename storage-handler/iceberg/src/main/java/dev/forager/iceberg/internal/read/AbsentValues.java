package dev.forager.iceberg.internal.read;

import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergValues;
import java.io.Serializable;
import java.util.Map;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.PartitionUtil;

/** The values of the fields that a file lacks. */
interface AbsentValues {
  /** One of the plain values, or null. */
  Serializable of(NestedField field);

  /**
   * A file that was adopted from a Hive table lacks the partition's columns. Any other field that a
   * data file lacks is younger than it, and has its default.
   */
  static AbsentValues in(FileScanTask range) {
    Map<Integer, ?> partition = PartitionUtil.constantsMap(range);
    return field -> {
      if (!partition.containsKey(field.fieldId())) {
        return BundledIceberg.initialDefault(field).orElse(null);
      }
      return partition.get(field.fieldId()) == null
          ? null
          : IcebergValues.toPlain(partition.get(field.fieldId()), field.type());
    };
  }
}
