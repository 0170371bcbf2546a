package dev.forager.iceberg.internal;

import dev.forager.common.internal.hive.EvolutionContext;
import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.iceberg.internal.catalog.HadoopCatalogFolder;
import dev.forager.iceberg.internal.catalog.HiveColumns;
import dev.forager.iceberg.internal.catalog.MetadataAlteration;
import dev.forager.iceberg.internal.catalog.MetastoreEntry;
import dev.forager.iceberg.internal.catalog.MetastoreOperations;
import dev.forager.iceberg.internal.catalog.NewTable;
import dev.forager.iceberg.internal.catalog.PointerSwap;
import dev.forager.iceberg.internal.catalog.PropertyChange;
import dev.forager.iceberg.internal.catalog.TablePurge;
import dev.forager.iceberg.internal.catalog.UnstoredOperations;
import dev.forager.iceberg.internal.table.IcebergFiles;
import dev.forager.iceberg.internal.table.IcebergTypes;
import dev.forager.lake.internal.handler.FollowedColumns;
import dev.forager.lake.internal.handler.LakeMetaHook;
import dev.forager.lake.internal.handler.LakeTable;
import dev.forager.lake.internal.handler.NewTables;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableMetadataParser;
import org.slf4j.LoggerFactory;

/** Keeps a table's entry in the metastore and its Iceberg metadata in step. */
public final class IcebergMetaHook extends LakeMetaHook {
  private static final PropertyGroup PROPERTIES =
      PropertyGroup.unionOf(LakeProperties.ICEBERG, LakeProperties.ICEBERG_CLAUSES);

  public IcebergMetaHook(Configuration conf) {
    super("Iceberg", PROPERTIES, conf);
  }

  @Override
  protected LakeTable open(Table table) throws IOException {
    return new IcebergTable(definition(table), conf);
  }

  @Override
  protected String draft(Table table) throws IOException {
    prepareEntry(table);
    if (table.getParameters().containsKey(MetastoreEntry.POINTER)) {
      throw new InvalidTableException(
          "CREATE TABLE AS SELECT makes a new table, and takes no " + MetastoreEntry.POINTER);
    }
    return TableMetadataParser.toJson(new NewTable(table).draft(partitionedBy(), conf));
  }

  private void prepareEntry(Table table) {
    if (table.isTemporary()) {
      throw new InvalidTableException("An Iceberg table cannot be TEMPORARY");
    }

    if (table.getSd().getSerdeInfo().getParameters().keySet().stream()
        .anyMatch(name -> PROPERTIES.declares(name) || MetastoreEntry.isFixed(name))) {
      throw new InvalidTableException(
          "An Iceberg table takes its properties as TBLPROPERTIES, not as SERDEPROPERTIES");
    }

    NewTables.makeExternal(table);
    table
        .getParameters()
        .keySet()
        .removeAll(
            Arrays.asList(
                MetastoreEntry.OWNED, MetastoreEntry.PREVIOUS_POINTER, MetastoreEntry.TABLE_TYPE));
    table.getSd().setInputFormat(IcebergInputFormat.class.getName());
    table.getSd().setOutputFormat(IcebergOutputFormat.class.getName());
    table.getSd().getSerdeInfo().setSerializationLib(IcebergSerDe.class.getName());
  }

  @Override
  protected void create(Table table, List<String> primaryKey) throws IOException {
    if (!primaryKey.isEmpty()) {
      throw new InvalidTableException(
          "PRIMARY KEY is not supported on an Iceberg table: use MERGE to keep one row for each key");
    }
    prepareEntry(table);
    if (table.getParameters().containsKey(MetastoreEntry.POINTER) || isHadoopCatalogs(table)) {
      pointAtOthers(table);
    } else if (lacksColumns(table)
        && !table.getParameters().containsKey(LakeProperties.ICEBERG_COLUMNS.name())) {
      throw new InvalidTableException(
          "An Iceberg table needs columns, or the "
              + MetastoreEntry.POINTER
              + " or the HadoopCatalog folder of an existing table");
    } else {
      checkCanSwapPointer();
      table.putToParameters(MetastoreEntry.OWNED, "true");
      table.putToParameters(MetastoreEntry.TABLE_TYPE, "ICEBERG");
      MetastoreEntry.translatePurge(table);
      new NewTable(table).create(partitionedBy(), conf);
      fill(table);
    }
  }

  private void fill(Table table) throws IOException {
    IcebergFiles files = files(table);
    try {
      commitStagedRows(
          table,
          new IcebergTable(
              definition(table),
              files,
              metadata(table),
              () -> new UnstoredOperations(table, files)));
    } catch (IOException | RuntimeException e) {
      TablePurge.run(metadata(table), files);
      throw e;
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

  private boolean isHadoopCatalogs(Table table) throws IOException {
    return table.getSd().isSetLocation()
        && !table.getParameters().containsKey(LakeProperties.ICEBERG_COLUMNS.name())
        && HadoopCatalogFolder.latest(files(table)).isPresent();
  }

  /**
   * Without a table_type, other engines take the entry for no table that they may change or purge.
   */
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
      if (!table.getParameters().containsKey(MetastoreEntry.POINTER)) {
        table.putToParameters(LakeProperties.ICEBERG_FOLLOWS_SCHEMA.name(), "true");
      }
    }
    IcebergTable stored = new IcebergTable(definition(table), conf);
    stored.readable();
    checkPartitionedBy(stored);
  }

  @Override
  protected void followSchema(Table table) throws IOException {
    TableProperties properties = ownProperties(table);
    // An ALTER would store a folder's columns, which the metastore compares with its own by
    // position.
    if (LakeProperties.SERVED.get(properties)
        || (LakeProperties.ICEBERG_FOLLOWS_SCHEMA.get(properties)
            && !runningOperation().startsWith("ALTERTABLE"))) {
      FollowedColumns.show(
          table,
          IcebergTypes.of(metadata(table).schema()),
          Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE,
          conf);
    }
  }

  @Override
  public void rollbackCreateTable(Table table) throws MetaException {
    if (MetastoreEntry.isOwned(table) && !isStored(table)) {
      attempt(() -> TablePurge.run(metadata(table), files(table)));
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
    if (context != null && MetastoreEntry.isCatalogued(ownProperties(table), conf)) {
      PointerSwap.expect(table.getParameters().get(MetastoreEntry.POINTER), context);
    }
  }

  private void commit(Table table, String operation, EnvironmentContext context)
      throws IOException {
    boolean isCatalogued = MetastoreEntry.isCatalogued(ownProperties(table), conf);
    PropertyChange properties = new PropertyChange(table, operation, context);
    properties.checkAllowed(isCatalogued);
    refuseClauses(table);
    MetastoreEntry.translatePurge(table);
    if (COLUMN_OPERATIONS.contains(operation)) {
      MetastoreEntry.checkCatalogued(
          ownProperties(table), conf, "change the columns of " + table.getTableName());
      context.putToProperties(SKIP_METASTORE_ALTER, "true");
    }
    if (!isCatalogued) {
      return;
    }
    Map<String, String> clauses = context.getProperties();
    MetadataAlteration alteration = new MetadataAlteration(table, files(table));
    if (MetadataAlteration.isAskedFor(clauses)) {
      List<String> changes = alteration.followClauses(clauses);
      clauses.replace(EvolutionContext.EXPLAIN, String.join("\n", changes));
    } else if (COLUMN_OPERATIONS.contains(operation)) {
      alteration.followColumns(operation.equals("RENAME_COLUMN"));
    } else {
      alteration.followProperties(properties);
    }
    Optional<TableMetadata> changed = alteration.result();
    if (changed.isPresent() && !clauses.containsKey(EvolutionContext.EXPLAIN)) {
      new MetastoreOperations(definition(table), files(table), conf)
          .swap(table, changed.get(), properties::applyToEntry);
      context.putToProperties(SKIP_METASTORE_ALTER, "true");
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
