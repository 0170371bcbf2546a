package dev.forager.lake.internal.handler;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.StoredType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;

/** Gives Hive's copy of a table the columns that its format has now. */
public final class FollowedColumns {
  private FollowedColumns() {}

  /** Takes the kind to declare for an instant. */
  public static void show(Table table, StoredType<?> stored, Kind instant, Configuration conf) {
    Map<String, String> comments = new HashMap<>();
    table.getSd().getCols().forEach(column -> comments.put(column.getName(), column.getComment()));
    Map<String, FieldSchema> columns = new LinkedHashMap<>();
    for (int i = 0; i < stored.names().size(); i++) {
      String name = stored.names().get(i).toLowerCase(Locale.ROOT);
      try {
        String type = stored.children().get(i).toDeclare(name, instant).toString();
        HiveTypes.toType(type);
        columns.put(name, new FieldSchema(name, type, comments.get(name)));
      } catch (IllegalArgumentException undeclarable) {
        ClientLog.warn(
            conf,
            "the column "
                + name
                + " of "
                + table.getTableName()
                + " is left out, since Hive has no type for it");
      }
    }
    if (!columns.isEmpty()) {
      table.getSd().setCols(new ArrayList<>(columns.values()));
    }
  }
}
