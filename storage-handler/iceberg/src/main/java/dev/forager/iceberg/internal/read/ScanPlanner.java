package dev.forager.iceberg.internal.read;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.iceberg.internal.table.BundledIceberg;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.KnownFeatures;
import dev.forager.lake.internal.read.LakeScan;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.CombinedScanTask;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.Schema;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableScan;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.io.CloseableIterable;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;
import org.apache.iceberg.util.TableScanUtil;

/** Has Iceberg choose the files of a scan, and deal their ranges out to tasks. */
public final class ScanPlanner {
  private final String name;
  private final TableMetadata metadata;
  private final IcebergFiles files;

  /** For each field that the table ever had, the last schema with it. */
  private final Map<Integer, Schema> lastSchemas = new TreeMap<>();

  public ScanPlanner(String name, TableMetadata metadata, IcebergFiles files) {
    this.name = name;
    this.metadata = metadata;
    this.files = files;
    List<Schema> history = new ArrayList<>(new TreeMap<>(metadata.schemasById()).values());
    history.add(metadata.schema());
    for (Schema schema : history) {
      schema.idToName().keySet().forEach(id -> lastSchemas.put(id, schema));
    }
  }

  public List<IcebergSplit> plan(LakeScan scan, ColumnMatch<NestedField> columns)
      throws IOException {
    Expression filter =
        scan.filter()
            .translate(new IcebergPredicates(columns, this::nameIfComparable))
            .orElse(Expressions.alwaysTrue());
    TableScan all =
        new BaseTable(new StaticTableOperations(withDroppedFields(), files), name)
            .newScan()
            .ignoreResiduals();
    List<IcebergSplit> splits = new ArrayList<>();
    try (CloseableIterable<CombinedScanTask> tasks =
        inTasks(BundledIceberg.planFiles(all, filter), all)) {
      for (CombinedScanTask task : tasks) {
        task.files().forEach(KnownFeatures::checkFiles);
        splits.add(new IcebergSplit(metadata, task, new DeleteKeys(task, lastSchemas)));
      }
    } catch (ArrayIndexOutOfBoundsException unknownCode) {
      // Iceberg looks the codes of a manifest up in arrays.
      throw new IOException(
          "A manifest of "
              + name
              + " has a kind of content or a status that "
              + KnownFeatures.library()
              + " does not know",
          unknownCode);
    } catch (InvalidTableException refused) {
      throw refused;
    } catch (RuntimeException e) {
      throw new IOException(
          "Cannot list the files of " + name + " with " + KnownFeatures.library(), e);
    }
    return splits;
  }

  private static CloseableIterable<CombinedScanTask> inTasks(
      CloseableIterable<FileScanTask> chosen, TableScan scan) {
    return TableScanUtil.planTasks(
        TableScanUtil.splitFiles(chosen, scan.targetSplitSize()),
        scan.targetSplitSize(),
        scan.splitLookback(),
        scan.splitOpenFileCost());
  }

  /**
   * As text, times and UUIDs compare in another way. Where a date has become a timestamp, Iceberg
   * would take the days in older statistics for fractions of a second.
   */
  private Optional<String> nameIfComparable(NestedField column) {
    Type.TypeID type = column.type().typeId();
    boolean wasDate =
        type != Type.TypeID.DATE
            && metadata.schemas().stream()
                .anyMatch(schema -> Types.DateType.get().equals(schema.findType(column.fieldId())));
    return type == Type.TypeID.TIME || type == Type.TypeID.UUID || wasDate
        ? Optional.empty()
        : Optional.of(column.name());
  }

  /**
   * An equality delete or an old partition spec stays in force when its field is dropped, but
   * Iceberg looks for that field in the current schema.
   */
  private TableMetadata withDroppedFields() {
    List<NestedField> dropped = new ArrayList<>();
    lastSchemas.forEach(
        (id, schema) -> {
          if (metadata.schema().findField(id) == null && schema.findType(id).isPrimitiveType()) {
            dropped.add(NestedField.optional(id, "\0" + id, schema.findType(id)));
          }
        });
    return dropped.isEmpty()
        ? metadata
        : TableMetadata.buildFrom(metadata)
            .setCurrentSchema(
                TypeUtil.join(metadata.schema(), new Schema(dropped)), metadata.lastColumnId())
            .build();
  }
}
