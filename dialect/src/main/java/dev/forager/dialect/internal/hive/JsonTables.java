package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.Formats;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.SerDeException;

/** Decides which tables that name a stock JSON SerDe are Forager's to read and write. */
final class JsonTables {
  private static final String MODE = "forager.dialect.json";
  private static final String SKIPPING_FLAG = "odps.sql.unstructured.text.bad.row.skipping";
  private static final Pattern OPTS_IN = Pattern.compile("(odps|mcfed|forager)\\..*");

  private final HiveConf conf;

  JsonTables(HiveConf conf) {
    this.conf = conf;
  }

  private String mode() throws HiveException {
    String mode = conf.getTrimmed(MODE, "auto").toLowerCase(Locale.ROOT);
    if (!Arrays.asList("auto", "all", "none").contains(mode)) {
      throw new HiveException(
          "Invalid value '"
              + conf.get(MODE)
              + "' for setting "
              + MODE
              + ": expected one of auto, all, none");
    }
    return mode;
  }

  boolean mayServe() throws HiveException {
    return !mode().equals("none") && isPresent(Formats.JSON_SERDE);
  }

  boolean isPresent(String className) {
    return Formats.find(className, conf).isPresent();
  }

  /**
   * Asked only if it {@linkplain #mayServe may serve} any. Without its own SerDe, nothing else
   * could read a table.
   */
  boolean serves(ClassNames classes, Map<String, String> properties) {
    return classes.areStockJson()
        && !Boolean.parseBoolean(properties.get("transactional"))
        && (conf.getTrimmed(MODE, "").equalsIgnoreCase("all")
            || conf.getTrimmed(SKIPPING_FLAG, "").equalsIgnoreCase("on")
            || properties.keySet().stream().anyMatch(name -> OPTS_IN.matcher(name).matches())
            || !isPresent(classes.serde));
  }

  boolean serves(Table table) {
    if (!table.isSetSd() || !ClassNames.of(table.getSd()).areStockJson()) {
      return false;
    }
    Map<String, String> properties = new HashMap<>();
    Stream.of(table.getSd().getSerdeInfo().getParameters(), table.getParameters())
        .filter(Objects::nonNull)
        .forEach(properties::putAll);
    return serves(ClassNames.of(table.getSd()), properties);
  }

  /** Has the SerDe that would read the table check its definition. */
  void check(Table table) throws HiveException {
    Table read = table.deepCopy();
    if (mayServe() && serves(table)) {
      ClassNames.FORAGER_JSON.applyTo(read.getSd());
    }
    if (!Arrays.asList(Formats.JSON_SERDE, Formats.HUDI_SERDE)
        .contains(ClassNames.of(read.getSd()).serde)) {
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
