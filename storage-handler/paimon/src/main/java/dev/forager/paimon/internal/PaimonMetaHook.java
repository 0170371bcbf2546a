package dev.forager.paimon.internal;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.ExternalTables;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.FollowedColumns;
import dev.forager.lake.internal.handler.LakeMetaHook;
import dev.forager.lake.internal.handler.NewTables;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.paimon.schema.SchemaValidation;
import org.apache.paimon.schema.TableSchema;

/** Checks a definition against the Paimon table, which it changes only if Forager created it. */
public final class PaimonMetaHook extends LakeMetaHook {
  private static final String FORMAT = "Paimon";
  private static final String OWNED = LakeProperties.PAIMON_OWNED.name();

  /** What would point Paimon's own connector at another table. */
  private static final List<String> REDIRECTS = Arrays.asList("path", "paimon_location", "branch");

  public PaimonMetaHook(Configuration conf) {
    super(
        FORMAT,
        PropertyGroup.unionOf(LakeProperties.PAIMON_TIME_TRAVEL, LakeProperties.PAIMON),
        conf);
  }

  @Override
  protected String draft(Table table) throws IOException {
    if (!isNew(table)) {
      throw new InvalidTableException(
          "CREATE TABLE AS SELECT needs an empty folder, which "
              + table.getSd().getLocation()
              + " is not");
    }
    return prepareNew(table, Collections.emptyList()).toString();
  }

  /** Also gives the entry its folder and its classes. */
  private boolean isNew(Table table) throws IOException {
    if (lacksColumns(table) && !table.getSd().isSetLocation()) {
      throw new InvalidTableException(
          "A Paimon table needs columns, or the LOCATION of an existing Paimon table");
    }
    boolean statesLocation = table.getSd().isSetLocation();
    org.apache.hadoop.fs.Path folder = NewTables.folder(table, conf);
    table.getSd().setLocation(folder.getFileSystem(conf).makeQualified(folder).toString());
    table.getParameters().remove(OWNED);
    // CHANGE COLUMN fails on a table that names no formats.
    table.getSd().setInputFormat(PaimonInputFormat.class.getName());
    table.getSd().setOutputFormat(PaimonOutputFormat.class.getName());
    table.getSd().getSerdeInfo().setSerializationLib(PaimonSerDe.class.getName());
    boolean isEmpty = new OwnTable(table, conf).hasEmptyFolder();
    if (!isEmpty && !statesLocation) {
      throw new InvalidTableException(
          folder + " is not empty, and may be a renamed table's: give a LOCATION");
    }
    return isEmpty && !lacksColumns(table);
  }

  /** Returns the table's first schema, and stores nothing. */
  private TableSchema prepareNew(Table table, List<String> primaryKey) {
    if (table.isTemporary() || !HiveVersion.V4.isRunning()) {
      throw new InvalidTableException(
          table.getSd().getLocation()
              + " is no Paimon table, and a new one needs Hive 4 and cannot be TEMPORARY");
    }
    NewTables.makeExternal(table);
    NewTables.renamePurge(table, LakeProperties.PAIMON_PURGE);
    table.putToParameters(OWNED, "true");
    checkProperties(table);
    TableSchema schema =
        TableSchema.create(0, new OwnTable(table, conf).schema(primaryKey, partitionedBy()));
    SchemaValidation.validateTableSchema(schema);
    PaimonTable.ofDraft(definition(table), conf, schema).checkWritable(false);
    return schema;
  }

  @Override
  protected void create(Table table, List<String> primaryKey) throws IOException {
    if (!isNew(table)) {
      pointAtExisting(table, primaryKey);
      return;
    }
    TableSchema schema = prepareNew(table, primaryKey);
    OwnTable own = new OwnTable(table, conf);
    own.create(schema.toSchema());
    try {
      commitStagedRows(table, open(table));
    } catch (IOException | RuntimeException e) {
      own.purge();
      throw e;
    }
  }

  @Override
  public void rollbackCreateTable(Table table) throws MetaException {
    if (OwnTable.isOne(table) && !isStored(table)) {
      attempt(() -> new OwnTable(table, conf).purge());
    }
  }

  @Override
  public void commitDropTable(Table table, boolean deleteData) throws MetaException {
    if (deleteData
        && OwnTable.isOne(table)
        && LakeProperties.PAIMON_PURGE.get(ownProperties(table))) {
      attempt(() -> new OwnTable(table, conf).purge());
    }
  }

  private void pointAtExisting(Table table, List<String> primaryKey) throws IOException {
    checkProperties(table);
    PaimonTable stored = open(table);
    checkPartitionedBy(stored);
    if (!primaryKey.isEmpty()
        && !primaryKey.toString().equalsIgnoreCase(stored.primaryKey().toString())) {
      throw new InvalidTableException(
          "Invalid PRIMARY KEY "
              + primaryKey
              + ": that of the Paimon table is "
              + stored.primaryKey());
    }
    if (lacksColumns(table)) {
      takeColumns(table, stored.columns());
    }
    open(table).readable();
  }

  /** CHANGE COLUMN goes unchecked, since it is how mismatches are corrected, one at a time. */
  @Override
  protected void alter(Table table, String operation, EnvironmentContext context)
      throws IOException {
    List<String> changed = changedProperties(context);
    if (changed.contains(OWNED)) {
      throw new InvalidTableException(OWNED + " cannot be changed by ALTER");
    }
    if (OwnTable.isOne(table)) {
      alterOwn(table, operation, changed);
    }
    if (definition(table).isServed()) {
      alterServed(table, operation, context);
    } else if (operation.equals("ADDPROPS")) {
      checkProperties(table);
    } else if (operation.equals("DROPPROPS")) {
      ExternalTables.checkKeepsFiles(ownProperties(table), FORMAT);
    } else if (operation.equals("ADDCOLS")) {
      open(table).readable();
    }
  }

  private void alterOwn(Table table, String operation, List<String> properties) throws IOException {
    NewTables.renamePurge(table, LakeProperties.PAIMON_PURGE);
    OwnTable own = new OwnTable(table, conf);
    if (operation.equals("ADDCOLS")) {
      own.addColumns(open(table).table().schema());
    } else if (COLUMN_OPERATIONS.contains(operation)) {
      throw new InvalidTableException(
          "Forager only adds columns to a Paimon table that it created. For other changes, copy it with CREATE TABLE AS SELECT");
    } else if (!properties.isEmpty()) {
      checkProperties(table);
      own.changeOptions(properties);
    }
  }

  private void alterServed(Table table, String operation, EnvironmentContext context) {
    if (operation.isEmpty() && context != null) {
      // Hive's statistics would go stale with the owner's next commit.
      context.putToProperties(SKIP_METASTORE_ALTER, "true");
    } else if (COLUMN_OPERATIONS.contains(operation)) {
      throw new InvalidTableException(
          "The columns of "
              + table.getTableName()
              + " follow Paimon's schema: change them through Paimon's catalog");
    } else {
      TimeTravel.parse(ownProperties(table), conf);
    }
  }

  @Override
  protected void followSchema(Table table) throws IOException {
    if (LakeProperties.SERVED.get(ownProperties(table))) {
      FollowedColumns.show(table, open(table).columns(), Kind.TIMESTAMP, conf);
    }
  }

  @Override
  public void preDropTable(Table table, boolean deleteData) throws MetaException {
    if (deleteData) {
      attempt(
          () -> ExternalTables.checkKeepsFiles(new TableProperties(table.getParameters()), FORMAT));
    }
  }

  private void checkProperties(Table table) {
    ExternalTables.checkKeepsFiles(new TableProperties(table.getParameters()), FORMAT);
    TableProperties properties = ownProperties(table);
    if (!OwnTable.isOne(table) && LakeProperties.PAIMON_PURGE.get(properties)) {
      throw LakeProperties.PAIMON_PURGE.invalidIn(
          properties, "false, since Forager did not create the table");
    }
    for (String name : properties.names()) {
      if (REDIRECTS.contains(name)) {
        throw properties.invalid(
            name, "no such property, since only the LOCATION says which table is meant");
      }
      if (name.startsWith("paimon.scan.")) {
        throw properties.invalid(
            name, "no such property: that name is for SET, and a table's has no paimon. before it");
      }
    }
    TimeTravel.parse(properties, conf);
  }

  @Override
  protected PaimonTable open(Table table) {
    LakeDefinition definition = definition(table);
    return PaimonTable.open(definition, conf).at(new TimeTravel(definition, conf));
  }
}
