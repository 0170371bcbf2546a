package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.dialect.internal.sql.ForagerClasses;
import dev.forager.dialect.internal.sql.VendorClasses;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Decides which lake tables of other engines are Forager's to serve, in a statement or a session.
 */
public final class ServedLakes {
  private static final String MODE = Settings.DIALECT_LAKES.name();

  private final HiveConf conf;

  public ServedLakes(HiveConf conf) {
    this.conf = conf;
  }

  HiveConf conf() {
    return conf;
  }

  private String mode() {
    return Settings.DIALECT_LAKES.get(TableProperties.NONE.with(MODE, conf.get(MODE)));
  }

  public void checkMode() throws HiveException {
    try {
      mode();
    } catch (InvalidTableException e) {
      throw new HiveException(e.getMessage());
    }
  }

  /** For a statement that the owners' handlers lack. */
  public void serveDespiteOwners() {
    if (mode().equals("auto")) {
      conf.set(MODE, "all");
    }
  }

  /** For a statement that copies definitions, which must be the stored ones. */
  public void serveNone() {
    conf.set(MODE, "none");
  }

  /** Takes a table as it is stored. */
  Optional<LakeFormat> formatOf(Table table) {
    return LakeFormat.ofOthers(table)
        .filter(
            format ->
                serves(
                    format,
                    format == LakeFormat.HUDI
                        ? table.getSd().getInputFormat()
                        : LakeFormat.handlerOf(table)));
  }

  boolean servesPartition(StorageDescriptor storage) {
    return VendorClasses.isHudiInputFormat(storage.getInputFormat())
        && serves(LakeFormat.HUDI, storage.getInputFormat());
  }

  private boolean serves(LakeFormat format, String ownersClass) {
    return isPresent(format.classes.serde)
        && (mode().equals("all") || (mode().equals("auto") && !works(format, ownersClass)));
  }

  /** Hudi's and Paimon's own connectors fail on Hive 4. */
  private boolean works(LakeFormat format, String ownersClass) {
    return ownersClass != null
        && (format == LakeFormat.ICEBERG || !HiveVersion.V4.isRunning())
        && isPresent(ownersClass);
  }

  private boolean isPresent(String className) {
    return ForagerClasses.find(className, conf).isPresent();
  }
}
