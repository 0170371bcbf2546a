package dev.forager.lake.internal.handler;

import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.TableProperties;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** What the entries of the tables that Forager creates have in common. */
public final class NewTables {
  public static final String HIVE_PURGE = "external.table.purge";

  private NewTables() {}

  /** The metastore neither moves nor deletes the folder of an external table. */
  public static void makeExternal(Table table) {
    if (!Boolean.parseBoolean(table.getParameters().get("EXTERNAL"))) {
      table.getParameters().putIfAbsent(HIVE_PURGE, "true");
    }
    table.setTableType(TableType.EXTERNAL_TABLE.name());
    table.putToParameters("EXTERNAL", "TRUE");
    table.getParameters().remove("TRANSLATED_TO_EXTERNAL");
  }

  /** Under Hive's own property, the metastore would delete the whole folder. */
  public static void renamePurge(Table table, Property<Boolean> formats) {
    new TableProperties(table.getParameters())
        .choice(HIVE_PURGE, "true", "false")
        .ifPresent(purges -> table.putToParameters(formats.name(), purges));
    table.getParameters().remove(HIVE_PURGE);
  }

  /** The table's LOCATION, or else Hive's folder for it. */
  public static Path folder(Table table, Configuration conf) throws IOException {
    try {
      return table.getSd().isSetLocation()
          ? new Path(table.getSd().getLocation())
          : new Warehouse(conf)
              .getDefaultTablePath(
                  Hive.get(conf, NewTables.class).getDatabase(table.getDbName()),
                  table.getTableName(),
                  true);
    } catch (MetaException | HiveException e) {
      throw new IOException(e);
    }
  }
}
