package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.LakeProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;

/**
 * Turns another engine's entry into the table that Hive is shown, and Hive's changes back into an
 * entry.
 */
final class ServedTable {
  static final String MARK = LakeProperties.SERVED.name();
  private static final String PAIMON_LOCATION = "paimon_location";

  private final Table stored;
  private final LakeFormat format;

  ServedTable(Table stored, LakeFormat format) {
    this.stored = stored.deepCopy();
    this.format = format;
  }

  static boolean isShown(Table table) {
    return table.isSetParameters() && table.getParameters().containsKey(MARK);
  }

  /** Changes a copy of the entry. */
  void show(Table table, HiveConf conf) {
    StorageDescriptor storage = table.getSd();
    showStorage(storage, format);
    table.putToParameters(MARK, "true");
    if (format.handler != null) {
      table.putToParameters(LakeFormat.HANDLER_PROPERTY, format.handler);
      // A handler's partition columns are ordinary ones.
      Optional.ofNullable(table.getPartitionKeys())
          .ifPresent(keys -> keys.forEach(storage::addToCols));
      table.setPartitionKeys(new ArrayList<>());
    }
    // Anyone who may alter a table can set this, and Hive would not authorize the folder.
    if (format == LakeFormat.PAIMON
        && !conf.getBoolean("hive.security.authorization.enabled", false)) {
      storage.setLocation(
          table.getParameters().getOrDefault(PAIMON_LOCATION, storage.getLocation()));
    }
  }

  /** The format decides which file holds a row, whatever buckets the entry claims. */
  static void showStorage(StorageDescriptor storage, LakeFormat format) {
    format.classes.applyTo(storage);
    storage.setNumBuckets(-1);
    storage.setBucketCols(new ArrayList<>());
    storage.setSortCols(new ArrayList<>());
  }

  /** Gives a shown table the owner's names again. */
  void restore(Table table) {
    if (format.handler == null) {
      restoreStorage(table.getSd());
    } else {
      table.setSd(stored.getSd());
      table.setPartitionKeys(stored.getPartitionKeys());
    }
    if (format.handles(table)) {
      table
          .getParameters()
          .compute(LakeFormat.HANDLER_PROPERTY, (name, ours) -> LakeFormat.handlerOf(stored));
    }
  }

  void restoreStorage(StorageDescriptor storage) {
    StorageDescriptor owners = stored.getSd();
    StorageClasses shown = StorageClasses.of(storage);
    if (format.classes.input.equals(shown.input)) {
      StorageClasses.of(owners).applyTo(storage);
      storage.setNumBuckets(owners.getNumBuckets());
      storage.setBucketCols(owners.getBucketCols());
      storage.setSortCols(owners.getSortCols());
    }
  }

  /** Puts the stored names into a description of the shown table. */
  List<String> withStoredNames(List<String> lines) {
    StorageClasses owners = StorageClasses.of(stored.getSd());
    String handler = LakeFormat.handlerOf(stored);
    return lines.stream()
        .filter(
            line ->
                !isProperty(line, MARK)
                    && !(handler == null && isProperty(line, LakeFormat.HANDLER_PROPERTY)))
        .map(line -> replace(line, format.classes.serde, owners.serde))
        .map(line -> replace(line, format.classes.input, owners.input))
        .map(line -> replace(line, format.classes.output, owners.output))
        .map(line -> replace(line, format.handler, handler))
        .collect(toList());
  }

  private static boolean isProperty(String line, String name) {
    return line.matches("(\\s*'?)" + Pattern.quote(name) + "('=|\\s).*");
  }

  private static String replace(String line, String shown, String stored) {
    return shown == null || stored == null ? line : line.replace(shown, stored);
  }
}
