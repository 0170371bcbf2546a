package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.ExternalTables;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.type.StoredType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.HiveMetaHook;
import org.apache.hadoop.hive.metastore.api.CreateTableRequest;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.SQLPrimaryKey;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.HiveOperation;
import org.apache.hadoop.hive.ql.session.SessionStateUtil;
import org.slf4j.LoggerFactory;

/** What the metastore hooks of lake tables share. A refusal reaches the user as its message. */
public abstract class LakeMetaHook implements HiveMetaHook {
  /** A step that may refuse. */
  protected interface Step {
    void run() throws IOException;
  }

  /** Under their names in Hive 4 and in 3.1. */
  protected static final List<String> COLUMN_OPERATIONS =
      Collections.unmodifiableList(
          Arrays.asList(
              "ADDCOLS", "REPLACE_COLUMNS", "REPLACECOLS", "RENAME_COLUMN", "RENAMECOLUMN"));

  private final String format;
  private final PropertyGroup properties;
  protected final Configuration conf;
  private boolean hasStagedRows;

  /** Takes the format's own properties. */
  protected LakeMetaHook(String format, PropertyGroup properties, Configuration conf) {
    this.properties = PropertyGroup.unionOf(LakeProperties.COMMON, properties);
    this.format = format;
    this.conf = conf;
  }

  protected abstract LakeTable open(Table table) throws IOException;

  /** Takes the columns of the statement's PRIMARY KEY. */
  protected abstract void create(Table table, List<String> primaryKey) throws IOException;

  /** The metadata with which {@link #create} would make a new table. It stores nothing. */
  protected abstract String draft(Table table) throws IOException;

  /**
   * The operation is the name of Hive's {@code AlterTableType}, or empty for Hive's own updates.
   */
  protected abstract void alter(Table table, String operation, EnvironmentContext context)
      throws IOException;

  /** Does nothing to a table that keeps its declared columns. See {@link FollowedColumns}. */
  protected abstract void followSchema(Table table) throws IOException;

  @Override
  public final void preCreateTable(CreateTableRequest request) throws MetaException {
    List<String> key =
        request.getPrimaryKeysSize() == 0
            ? Collections.emptyList()
            : request.getPrimaryKeys().stream()
                .sorted(Comparator.comparingInt(SQLPrimaryKey::getKey_seq))
                .map(SQLPrimaryKey::getColumn_name)
                .collect(toList());
    attempt(() -> checkAndCreate(request.getTable(), key));
  }

  @Override
  public final void preCreateTable(Table table) throws MetaException {
    attempt(() -> checkAndCreate(table, Collections.emptyList()));
  }

  private void checkAndCreate(Table table, List<String> primaryKey) throws IOException {
    hasStagedRows = table.getParameters().containsKey(LakeDefinition.DRAFT);
    create(checkedForCreate(table), primaryKey);
    if (hasStagedRows) {
      throw new IOException(
          "Another table has appeared in " + table.getSd().getLocation() + " while the query ran");
    }
  }

  final String draftOf(Table table) throws IOException {
    return draft(checkedForCreate(table.deepCopy()));
  }

  private Table checkedForCreate(Table table) {
    table.getParameters().remove(LakeProperties.SERVED.name());
    table.getParameters().remove(LakeDefinition.DRAFT);
    ExternalTables.checkNotClustered(definition(table).properties(), format);
    checkProperties(table);
    if (table.getPartitionKeysSize() > 0) {
      throw new InvalidTableException(
          "On Hive 3.1 a "
              + format
              + " table takes no PARTITIONED BY: list those columns with the others");
    }
    return table;
  }

  /**
   * Commits what the tasks of a CREATE TABLE AS SELECT have staged. Any other CREATE has nothing.
   */
  protected final void commitStagedRows(Table table, LakeTable created) throws IOException {
    if (hasStagedRows) {
      PendingInserts.of(conf).commit(definition(table).location(), created, false);
      hasStagedRows = false;
    }
  }

  /** Commits the truncation, and keeps the metastore from deleting the table's folder. */
  @Override
  public final void preTruncateTable(
      Table table, EnvironmentContext context, List<String> partitions) throws MetaException {
    context.putToProperties("truncateSkipDataDeletion", "true");
    attempt(
        () ->
            open(table)
                .truncate(
                    partitions == null
                        ? Collections.emptyMap()
                        : PartitionClause.ofName(partitions.get(0))));
  }

  @Override
  public final void preAlterTable(Table table, EnvironmentContext context) throws MetaException {
    String operation =
        context == null || context.getProperties() == null
            ? ""
            : context.getProperties().getOrDefault(ALTER_TABLE_OPERATION_TYPE, "");
    attempt(
        () -> {
          if (operation.equals("ADDPROPS")) {
            checkProperties(table);
          }
          table
              .getParameters()
              .keySet()
              .removeIf(name -> name.startsWith(PartitionClause.STATIC_VALUE));
          alter(table, operation, context);
        });
  }

  /** The dialect calls this on Hive 3.1 too. */
  @Override
  public final void postGetTable(Table table) {
    try {
      followSchema(table);
    } catch (IOException | RuntimeException e) {
      // DROP has to work on a table whose files are gone. A query reports the cause.
      LoggerFactory.getLogger(getClass()).debug("No columns but the metastore's", e);
    }
    if (runningOperation().equals("SHOWPARTITIONS")) {
      showPartitionKeys(table);
    }
  }

  /**
   * Hive resolves the WHERE and ORDER BY of a SHOW PARTITIONS against the metastore's partition
   * keys. So for that statement alone, its copy of the table has them.
   */
  private void showPartitionKeys(Table table) {
    org.apache.hadoop.hive.ql.metadata.Table copy =
        new org.apache.hadoop.hive.ql.metadata.Table(table);
    table.setPartitionKeys(copy.getStorageHandler().getPartitionKeys(copy));
  }

  /** The name of the statement's HiveOperation. Empty between statements, and on Hive 3.1. */
  protected final String runningOperation() {
    return HiveVersion.V4.isRunning()
        ? SessionStateUtil.getQueryState(conf)
            .map(statement -> statement.getHiveOperation())
            .map(HiveOperation::name)
            .orElse("")
        : "";
  }

  private void checkProperties(Table table) {
    TableProperties own = ownProperties(table);
    properties.refuseUnknown(own, "forager.");
    for (String name : own.names()) {
      // Hive lets these pose as the parts of the definition that have the same names.
      if (Arrays.asList("location", "name", "columns", "columns.types").contains(name)) {
        throw own.invalid(name, "no such property, since only the table's definition says that");
      }
    }
  }

  /** The names that an ALTER sets or unsets. */
  public static List<String> changedProperties(EnvironmentContext context) {
    return context == null || !context.isSetProperties()
        ? Collections.emptyList()
        : Stream.of(SET_PROPERTIES, UNSET_PROPERTIES)
            .flatMap(
                list ->
                    Stream.of(
                        context
                            .getProperties()
                            .getOrDefault(list, "")
                            .split(PROPERTIES_SEPARATOR, -1)))
            .filter(name -> !name.isEmpty())
            .collect(toList());
  }

  /** A CREATE can fail for a lost answer, after the metastore has stored the table. */
  protected final boolean isStored(Table table) throws MetaException {
    try {
      org.apache.hadoop.hive.ql.metadata.Table stored =
          Hive.get(conf, getClass()).getTable(table.getDbName(), table.getTableName(), false);
      return stored != null
          && Objects.equals(stored.getSd().getLocation(), table.getSd().getLocation());
    } catch (HiveException e) {
      throw new MetaException(FailureMessages.describe(e));
    }
  }

  /** The SERDEPROPERTIES and TBLPROPERTIES. */
  protected static TableProperties ownProperties(Table table) {
    return new TableProperties(table.getSd().getSerdeInfo().getParameters())
        .with(table.getParameters());
  }

  protected static LakeDefinition definition(Table table) {
    return LakeDefinition.of(new org.apache.hadoop.hive.ql.metadata.Table(table));
  }

  protected final List<PartitionTerm> partitionedBy() {
    return LakePartitions.stated(conf);
  }

  /** For a definition of a table that exists already. */
  protected final void checkPartitionedBy(LakeTable stored) {
    for (PartitionTerm term : partitionedBy()) {
      if (stored.partitionTerms().stream()
          .map(PartitionTerm::toString)
          .noneMatch(term.toString()::equals)) {
        throw new InvalidTableException(
            "Cannot partition by "
                + term
                + ": the "
                + format
                + " table is partitioned by "
                + stored.partitionTerms());
      }
    }
  }

  /** Whether the statement gave no column list. */
  protected final boolean lacksColumns(Table table) {
    List<String> partitions =
        partitionedBy().stream()
            .filter(PartitionTerm::isIdentity)
            .map(term -> term.column)
            .collect(toList());
    return table.getSd().getCols().stream()
        .map(FieldSchema::getName)
        .allMatch(name -> name.equals(HandlerSerDe.PLACEHOLDER) || partitions.contains(name));
  }

  /** Declares the stored columns, before those of a PARTITIONED BY. */
  protected static void takeColumns(Table table, StoredType<?> stored) {
    List<FieldSchema> given = new ArrayList<>(table.getSd().getCols());
    given.removeIf(column -> column.getName().equals(HandlerSerDe.PLACEHOLDER));
    List<FieldSchema> columns = new ArrayList<>();
    for (int i = 0; i < stored.names().size(); i++) {
      String name = stored.names().get(i).toLowerCase(Locale.ROOT);
      if (given.stream().noneMatch(column -> column.getName().equals(name))) {
        columns.add(
            new FieldSchema(
                name, stored.children().get(i).toDeclare(name, Kind.TIMESTAMP).toString(), null));
      }
    }
    columns.addAll(given);
    table.getSd().setCols(columns);
  }

  protected static void attempt(Step step) throws MetaException {
    try {
      step.run();
    } catch (IOException | RuntimeException e) {
      MetaException refusal = new MetaException(FailureMessages.describe(e));
      refusal.addSuppressed(e);
      throw refusal;
    }
  }

  @Override
  public void commitCreateTable(Table table) throws MetaException {}

  @Override
  public void rollbackCreateTable(Table table) throws MetaException {}

  @Override
  public void preDropTable(Table table) throws MetaException {}

  @Override
  public void commitDropTable(Table table, boolean deleteData) throws MetaException {}

  @Override
  public void rollbackDropTable(Table table) throws MetaException {}
}
