package dev.forager.iceberg.internal.catalog;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.evolution.TypeEvolution;
import dev.forager.iceberg.evolution.internal.SchemaChanges;
import dev.forager.iceberg.evolution.internal.SchemaChanges.Mode;
import dev.forager.iceberg.evolution.internal.StatedType;
import dev.forager.iceberg.internal.table.IcebergFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.BaseTransaction;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.Transactions;
import org.apache.iceberg.types.Types.NestedField;

/**
 * Works out the Iceberg metadata after an ALTER, from the entry as Hive has changed it. It stores
 * nothing.
 */
public final class MetadataAlteration {
  private final Table table;
  private final BaseTransaction draft;

  public MetadataAlteration(Table table, IcebergFiles files) throws IOException {
    this.table = table;
    TableMetadata base = MetastoreEntry.metadata(new TableProperties(table.getParameters()), files);
    draft =
        (BaseTransaction)
            Transactions.newTransaction(
                table.getTableName(), new StaticTableOperations(base, files));
  }

  /** Returns the changes that it made to the column. */
  public List<String> evolveColumn(String column, String type, boolean renames) {
    TypeEvolution evolution =
        renames
            ? TypeEvolution.planRename(draft.table(), column, type)
            : TypeEvolution.plan(draft.table(), column, type);
    evolution.commit();
    HiveColumns.of(draft.table().schema());
    return evolution.changes();
  }

  /**
   * After ADD COLUMNS and REPLACE COLUMNS, and after a CHANGE COLUMN, which alone may rename one.
   */
  public void followColumns(boolean mayRename) {
    List<NestedField> gone = new ArrayList<>(draft.table().schema().columns());
    List<FieldSchema> columns = table.getSd().deepCopy().getCols();
    List<FieldSchema> fresh =
        columns.stream()
            .filter(column -> !gone.removeIf(old -> old.name().equalsIgnoreCase(column.getName())))
            .collect(toList());
    SchemaChanges changes = new SchemaChanges(draft.table(), Mode.HIVE);
    if (mayRename && gone.size() == 1 && fresh.size() == 1) {
      String name = fresh.get(0).getName();
      fresh.get(0).setName(gone.get(0).name());
      changes.evolveColumns(new StatedType(HiveColumns.toStruct(columns), Collections.emptySet()));
      changes.renameColumn(gone.get(0), name);
    } else {
      changes.evolveColumns(new StatedType(HiveColumns.toStruct(columns), Collections.emptySet()));
    }
    changes.commit();
  }

  public void followProperties(PropertyChange change) {
    change.applyToMetadata(draft.updateProperties());
  }

  /** Empty if nothing of Iceberg's has changed. */
  public Optional<TableMetadata> result() {
    return Optional.of(draft.currentMetadata())
        .filter(metadata -> metadata.metadataFileLocation() == null);
  }
}
