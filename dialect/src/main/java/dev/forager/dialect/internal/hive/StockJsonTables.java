package dev.forager.dialect.internal.hive;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.SerDeException;

/** Decides which tables that name a stock JSON SerDe are Forager's to read and write. */
public final class StockJsonTables {

  private final HiveConf conf;
  private final TableProperties settings;

  public StockJsonTables(HiveConf conf) {
    this.conf = conf;
    String mode = Settings.DIALECT_JSON.name();
    settings = TableProperties.NONE.with(mode, conf.get(mode));
  }

  HiveConf conf() {
    return conf;
  }

  private String mode() throws HiveException {
    try {
      return Settings.DIALECT_JSON.get(settings);
    } catch (InvalidTableException e) {
      throw new HiveException(e.getMessage());
    }
  }

  public boolean mayServe() throws HiveException {
    return !mode().equals("none") && isPresent(ForagerClasses.JSON_SERDE);
  }

  boolean isPresent(String className) {
    return ForagerClasses.find(className, conf).isPresent();
  }

  /**
   * Asked only if it {@linkplain #mayServe may serve} any. Without its own SerDe, nothing else
   * could read a table.
   */
  boolean serves(StorageClasses classes, Map<String, String> properties) {
    return classes.areStockJson()
        && !Boolean.parseBoolean(properties.get("transactional"))
        && (Settings.DIALECT_JSON.get(settings).equals("all")
            || conf.getTrimmed(Settings.SKIPPING.name(), "").equalsIgnoreCase("on")
            || properties.keySet().stream().anyMatch(JsonProperties::isBeyondStockSerDes)
            || !isPresent(classes.serde));
  }

  boolean serves(Table table) {
    if (!table.isSetSd() || !StorageClasses.of(table.getSd()).areStockJson()) {
      return false;
    }
    Map<String, String> properties = new HashMap<>();
    Stream.of(table.getSd().getSerdeInfo().getParameters(), table.getParameters())
        .filter(Objects::nonNull)
        .forEach(properties::putAll);
    return serves(StorageClasses.of(table.getSd()), properties);
  }

  /** Has the SerDe that would read the table check its definition. */
  void check(Table table) throws HiveException {
    Table read = table.deepCopy();
    if (mayServe() && serves(table)) {
      OpenXMark.putOnIfDue(read.getSd());
      StorageClasses.FORAGER_JSON.applyTo(read.getSd());
    }
    if (!Arrays.asList(ForagerClasses.JSON_SERDE, ForagerClasses.HUDI_SERDE)
        .contains(StorageClasses.of(read.getSd()).serde)) {
      return;
    }
    try {
      new org.apache.hadoop.hive.ql.metadata.Table(read).getDeserializerFromMetaStore(false);
    } catch (RuntimeException e) {
      String message = (e.getCause() instanceof MetaException ? e.getCause() : e).getMessage();
      throw new HiveException(message.replace(SerDeException.class.getName() + " ", ""));
    }
  }
}
