package dev.forager.iceberg.internal.catalog;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.EvolutionContext;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.evolution.TypeEvolution;
import dev.forager.iceberg.evolution.internal.SchemaChanges;
import dev.forager.iceberg.evolution.internal.SchemaChanges.Mode;
import dev.forager.iceberg.evolution.internal.SqlName;
import dev.forager.iceberg.evolution.internal.StatedType;
import dev.forager.iceberg.evolution.internal.TypeParser;
import dev.forager.iceberg.internal.table.IcebergFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.BaseTransaction;
import org.apache.iceberg.StaticTableOperations;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.Transactions;
import org.apache.iceberg.types.Types;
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

  public static boolean isAskedFor(Map<String, String> clauses) {
    return Stream.of(EvolutionContext.COLUMN, EvolutionContext.ADDED, EvolutionContext.DROPPED)
        .anyMatch(clauses::containsKey);
  }

  /**
   * Takes the {@link EvolutionContext} of an ALTER ICEBERG TABLE, and returns the changes that it
   * made.
   */
  public List<String> followClauses(Map<String, String> clauses) {
    List<String> changes =
        clauses.containsKey(EvolutionContext.TYPE)
            ? evolveColumn(
                clauses.get(EvolutionContext.COLUMN),
                clauses.get(EvolutionContext.TYPE),
                Boolean.parseBoolean(clauses.get(EvolutionContext.RENAMES_FIELDS)))
            : changeColumns(clauses);
    HiveColumns.of(draft.table().schema());
    return changes;
  }

  private List<String> evolveColumn(String column, String type, boolean renames) {
    TypeEvolution evolution =
        renames
            ? TypeEvolution.planRename(draft.table(), column, type)
            : TypeEvolution.plan(draft.table(), column, type);
    evolution.commit();
    return evolution.changes();
  }

  private List<String> changeColumns(Map<String, String> clauses) {
    List<NestedField> columns = new ArrayList<>(draft.table().schema().columns());
    if (clauses.containsKey(EvolutionContext.DROPPED)) {
      TypeParser.paths(clauses.get(EvolutionContext.DROPPED))
          .forEach(path -> columns.remove(column(path)));
      if (columns.isEmpty()) {
        throw new InvalidTableException("A table must keep at least one column");
      }
    }
    if (clauses.containsKey(EvolutionContext.ADDED)) {
      for (NestedField added : TypeParser.columns(clauses.get(EvolutionContext.ADDED)).fields()) {
        checkUnused(added.name(), columns);
        columns.add(added);
      }
    }
    SchemaChanges changes = new SchemaChanges(draft.table(), Mode.HIVE);
    changes.evolveColumns(new StatedType(Types.StructType.of(columns), Collections.emptySet()));
    if (clauses.containsKey(EvolutionContext.NEW_NAME)) {
      NestedField renamed =
          column(Collections.singletonList(TypeParser.name(clauses.get(EvolutionContext.COLUMN))));
      String name = TypeParser.name(clauses.get(EvolutionContext.NEW_NAME)).text;
      columns.remove(renamed);
      checkUnused(name, columns);
      changes.renameColumn(renamed, name);
    }
    changes.commit();
    return changes.descriptions();
  }

  private NestedField column(List<SqlName> path) {
    if (path.size() > 1) {
      throw new InvalidTableException(
          "A key of a column is dropped by ALTER COLUMN ... SET DATA TYPE");
    }
    return path.get(0)
        .findIn(draft.table().schema().columns())
        .orElseThrow(
            () ->
                new InvalidTableException(table.getTableName() + " has no column " + path.get(0)));
  }

  private void checkUnused(String name, List<NestedField> columns) {
    if (columns.stream().anyMatch(column -> column.name().equalsIgnoreCase(name))) {
      throw new InvalidTableException(table.getTableName() + " has a column " + name + " already");
    }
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
