package dev.forager.paimon.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.ExternalTables;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.lake.internal.handler.FollowedColumns;
import dev.forager.lake.internal.handler.LakeMetaHook;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;

/** Checks a definition against the Paimon table. It never changes that table. */
public final class PaimonMetaHook extends LakeMetaHook {
  private static final String FORMAT = "Paimon";

  /** What would point Paimon's own connector at another table. */
  private static final List<String> REDIRECTS = Arrays.asList("path", "paimon_location", "branch");

  public PaimonMetaHook(Configuration conf) {
    super(FORMAT, LakeProperties.PAIMON_TIME_TRAVEL, conf);
  }

  @Override
  protected void create(Table table) throws IOException {
    if (table.getSd().getLocation() == null) {
      throw new InvalidTableException(
          "A Paimon table needs the LOCATION of an existing Paimon table");
    }
    checkProperties(table);
    // CHANGE COLUMN fails on a table that names no formats.
    table.getSd().setInputFormat(PaimonInputFormat.class.getName());
    table.getSd().setOutputFormat(PaimonOutputFormat.class.getName());
    PaimonTable stored = open(table);
    checkPartitionedBy(stored);
    if (lacksColumns(table)) {
      takeColumns(table, stored.columns());
    }
    open(table).readable();
  }

  /** CHANGE COLUMN goes unchecked, since it is how mismatches are corrected, one at a time. */
  @Override
  protected void alter(Table table, String operation, EnvironmentContext context)
      throws IOException {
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

  private PaimonTable open(Table table) throws IOException {
    LakeDefinition definition = definition(table);
    return PaimonTable.open(definition, conf).at(new TimeTravel(definition, conf));
  }
}
