package dev.forager.iceberg.internal;

import dev.forager.common.internal.hive.EvolutionContext;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.iceberg.internal.catalog.HiveColumns;
import dev.forager.iceberg.internal.catalog.MetadataAlteration;
import dev.forager.iceberg.internal.catalog.MetastoreEntry;
import dev.forager.iceberg.internal.catalog.MetastoreOperations;
import dev.forager.iceberg.internal.catalog.NewTable;
import dev.forager.iceberg.internal.catalog.TablePurge;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.handler.LakeMetaHook;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.iceberg.TableMetadata;
import org.slf4j.LoggerFactory;

/** Keeps a table's entry in the metastore and its Iceberg metadata in step. */
public final class IcebergMetaHook extends LakeMetaHook {
  private static final PropertyGroup PROPERTIES =
      PropertyGroup.unionOf(LakeProperties.ICEBERG, LakeProperties.ICEBERG_CLAUSES);

  private static final List<String> COLUMN_OPERATIONS =
      Arrays.asList("ADDCOLS", "REPLACE_COLUMNS", "RENAME_COLUMN");

  public IcebergMetaHook(Configuration conf) {
    super("Iceberg", PROPERTIES, conf);
  }

  @Override
  protected void create(Table table) throws IOException {
    if (table.isTemporary()) {
      throw new InvalidTableException("An Iceberg table cannot be TEMPORARY");
    }

    if (table.getSd().getSerdeInfo().getParameters().keySet().stream()
        .anyMatch(name -> PROPERTIES.declares(name) || MetastoreEntry.FIXED.contains(name))) {
      throw new InvalidTableException(
          "An Iceberg table takes its properties as TBLPROPERTIES, not as SERDEPROPERTIES");
    }

    if (!Boolean.parseBoolean(table.getParameters().get("EXTERNAL"))) {
      table.getParameters().putIfAbsent(MetastoreEntry.HIVE_PURGE, "true");
    }
    // The metastore neither moves nor deletes the folder of an external table.
    table.setTableType(TableType.EXTERNAL_TABLE.name());
    table.putToParameters("EXTERNAL", "TRUE");
    table
        .getParameters()
        .keySet()
        .removeAll(
            Arrays.asList(
                "TRANSLATED_TO_EXTERNAL", MetastoreEntry.OWNED, MetastoreEntry.PREVIOUS_POINTER));
    table.putToParameters(MetastoreEntry.TABLE_TYPE, "ICEBERG");
    table.getSd().setInputFormat(IcebergInputFormat.class.getName());
    table.getSd().setOutputFormat(IcebergOutputFormat.class.getName());
    if (table.getParameters().containsKey(MetastoreEntry.POINTER)) {
      pointAtOthers(table);
    } else if (lacksColumns(table)
        && !table.getParameters().containsKey(LakeProperties.ICEBERG_COLUMNS.name())) {
      throw new InvalidTableException(
          "An Iceberg table needs columns, or the "
              + MetastoreEntry.POINTER
              + " of an existing table");
    } else {
      checkCanSwapPointer();
      table.putToParameters(MetastoreEntry.OWNED, "true");
      MetastoreEntry.translatePurge(table);
      new NewTable(table).create(partitionedBy(), conf);
    }
  }

  private static void checkCanSwapPointer() {
    if (!HiveVersion.V4.isRunning()) {
      throw new InvalidTableException(
          "On Hive 3.1 an Iceberg table can only be read, by its "
              + MetastoreEntry.POINTER
              + ": only Hive 4 swaps that pointer atomically");
    }
  }

  private void pointAtOthers(Table table) throws IOException {
    refuseClauses(table);
    MetastoreEntry.translatePurge(table);
    if (!table.getSd().isSetLocation()) {
      throw new InvalidTableException(
          "A table with a "
              + MetastoreEntry.POINTER
              + " needs the LOCATION under which that file lies");
    }
    if (lacksColumns(table)) {
      table.getSd().setCols(HiveColumns.of(metadata(table).schema()));
    }
    IcebergTable stored = new IcebergTable(definition(table), conf);
    stored.readable();
    checkPartitionedBy(stored);
  }

  @Override
  public void rollbackCreateTable(Table table) throws MetaException {
    if (MetastoreEntry.isOwned(table) && !isStored(table)) {
      attempt(() -> TablePurge.run(metadata(table), files(table)));
    }
  }

  /** A CREATE can fail for a lost answer, after the metastore has stored the table. */
  private boolean isStored(Table table) throws MetaException {
    try {
      org.apache.hadoop.hive.ql.metadata.Table stored =
          Hive.get(conf, getClass()).getTable(table.getDbName(), table.getTableName(), false);
      return stored != null
          && Objects.equals(stored.getSd().getLocation(), table.getSd().getLocation())
          && Objects.equals(
              stored.getProperty(MetastoreEntry.POINTER),
              table.getParameters().get(MetastoreEntry.POINTER));
    } catch (HiveException e) {
      throw new MetaException(FailureMessages.describe(e));
    }
  }

  @Override
  protected void alter(Table table, String operation, EnvironmentContext context)
      throws IOException {
    checkCanSwapPointer();
    if (operation.isEmpty() && context != null) {
      // Hive would store statistics with the pointer that it read, and undo a commit made since.
      context.putToProperties(SKIP_METASTORE_ALTER, "true");
    } else if (!operation.isEmpty() && !operation.equals("RENAME")) {
      commit(table, operation, context);
    }
    if (context != null && table.getParameters().containsKey(MetastoreEntry.POINTER)) {
      MetastoreOperations.expectPointer(table, context);
    }
  }

  private void commit(Table table, String operation, EnvironmentContext context)
      throws IOException {
    MetastoreOperations operations = new MetastoreOperations(definition(table), files(table), conf);
    Table before = operations.fetch();
    checkFixedProperties(table, before, context);
    refuseClauses(table);
    MetastoreEntry.translatePurge(table);
    if (COLUMN_OPERATIONS.contains(operation)) {
      MetastoreEntry.checkOwned(
          new TableProperties(table.getParameters()),
          "change the columns of " + table.getTableName());
      context.putToProperties(SKIP_METASTORE_ALTER, "true");
    }
    if (!MetastoreEntry.isOwned(table)) {
      return;
    }
    Map<String, String> clauses = context.getProperties();
    MetadataAlteration alteration = new MetadataAlteration(table, files(table));
    if (clauses.containsKey(EvolutionContext.COLUMN)) {
      List<String> changes =
          alteration.evolveColumn(
              clauses.get(EvolutionContext.COLUMN),
              clauses.get(EvolutionContext.TYPE),
              Boolean.parseBoolean(clauses.get(EvolutionContext.RENAMES_FIELDS)));
      clauses.replace(EvolutionContext.EXPLAIN, String.join("\n", changes));
    } else if (COLUMN_OPERATIONS.contains(operation)) {
      alteration.followColumns(operation.equals("RENAME_COLUMN"));
    } else {
      alteration.followProperties(before);
    }
    Optional<TableMetadata> changed = alteration.result();
    if (changed.isPresent() && !clauses.containsKey(EvolutionContext.EXPLAIN)) {
      operations.swap(table, changed.get());
      context.putToProperties(SKIP_METASTORE_ALTER, "true");
    }
  }

  private static void checkFixedProperties(Table table, Table before, EnvironmentContext context) {
    if (!Objects.equals(
        before.getParameters().get(MetastoreEntry.HANDLER),
        table.getParameters().get(MetastoreEntry.HANDLER))) {
      throw new InvalidTableException("An existing table cannot be made an Iceberg table");
    }
    for (String list : Arrays.asList(SET_PROPERTIES, UNSET_PROPERTIES)) {
      for (String name :
          context.getProperties().getOrDefault(list, "").split(PROPERTIES_SEPARATOR, -1)) {
        if (MetastoreEntry.FIXED.stream().anyMatch(name::equalsIgnoreCase)) {
          throw new InvalidTableException(name + " of an Iceberg table cannot be changed by ALTER");
        }
      }
    }
  }

  private static void refuseClauses(Table table) {
    TableProperties properties = new TableProperties(table.getParameters());
    for (Property<?> clause : LakeProperties.ICEBERG_CLAUSES.members()) {
      if (clause.find(properties).isPresent()) {
        throw clause.invalidIn(properties, "no such property in this statement");
      }
    }
  }

  @Override
  public void commitDropTable(Table table, boolean deleteData) throws MetaException {
    if (deleteData && MetastoreEntry.isOwned(table) && MetastoreEntry.purges(table)) {
      try {
        TablePurge.run(metadata(table), files(table));
      } catch (IOException | RuntimeException e) {
        LoggerFactory.getLogger(getClass())
            .warn(
                "{} is dropped, but files may be left in {}",
                table.getTableName(),
                table.getSd().getLocation(),
                e);
      }
    }
  }

  private TableMetadata metadata(Table table) throws IOException {
    return MetastoreEntry.metadata(new TableProperties(table.getParameters()), files(table));
  }

  private IcebergFiles files(Table table) throws IOException {
    return new IcebergFiles(new Path(table.getSd().getLocation()), conf);
  }
}
