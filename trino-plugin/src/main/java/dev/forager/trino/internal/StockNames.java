package dev.forager.trino.internal;

import com.google.common.collect.Maps;
import io.trino.metastore.HiveMetastore;
import io.trino.metastore.Partition;
import io.trino.metastore.PartitionWithStatistics;
import io.trino.metastore.StorageFormat;
import io.trino.metastore.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Shows Trino the tables that name Forager's classes under the stock names, which alone it accepts,
 * and stores what Trino makes of them under their own again.
 */
final class StockNames implements Proxies.Interceptor {
  private final HiveMetastore metastore;

  private StockNames(HiveMetastore metastore) {
    this.metastore = metastore;
  }

  static HiveMetastore over(HiveMetastore metastore) {
    return Proxies.around(HiveMetastore.class, metastore, new StockNames(metastore));
  }

  @Override
  public Object intercept(String method, List<Object> arguments, Proxies.Call call)
      throws Throwable {
    if (Set.of("replaceTable", "addPartitions", "alterPartition").contains(method)) {
      metastore
          .getTable((String) arguments.get(0), (String) arguments.get(1))
          .map(table -> table.getStorage().getStorageFormat())
          .filter(JsonStorageFormats::isForagers)
          .ifPresent(own -> arguments.set(2, stored(arguments.get(2), own)));
    }
    Object result = call.proceed();
    return switch (method) {
      case "getTable" -> ((Optional<?>) result).map(table -> shown((Table) table));
      case "getPartition" -> shown((Optional<?>) result, (Table) arguments.getFirst());
      case "getPartitionsByNames" ->
          Map.copyOf(
              Maps.transformValues(
                  (Map<?, ?>) result,
                  found -> shown((Optional<?>) found, (Table) arguments.getFirst())));
      default -> result;
    };
  }

  private static Table shown(Table table) {
    return JsonStorageFormats.isForagers(table.getStorage().getStorageFormat())
        ? withFormat(table, JsonStorageFormats.STOCK)
        : table;
  }

  /**
   * A JSON partition is read as its table is now. Trino's file metastore forgets the names that it
   * does not know.
   */
  private static Optional<Partition> shown(Optional<?> found, Table table) {
    return found
        .map(Partition.class::cast)
        .map(
            partition -> {
              StorageFormat format = partition.getStorage().getStorageFormat();
              if (!JsonStorageFormats.isJson(table.getStorage().getStorageFormat())) {
                return JsonStorageFormats.isForagers(format)
                    ? withFormat(partition, JsonStorageFormats.STOCK)
                    : partition;
              }
              return format.getSerDeNullable() != null && !JsonStorageFormats.isJson(format)
                  ? partition
                  : Partition.builder(partition)
                      .setColumns(table.getDataColumns())
                      .withStorage(
                          storage ->
                              storage
                                  .setStorageFormat(table.getStorage().getStorageFormat())
                                  .setSerdeParameters(table.getStorage().getSerdeParameters()))
                      .build();
            });
  }

  private static Object stored(Object value, StorageFormat own) {
    return switch (value) {
      case Table table when JsonStorageFormats.isJson(table.getStorage().getStorageFormat()) ->
          withFormat(table, own);
      case PartitionWithStatistics partition
          when JsonStorageFormats.isJson(
              partition.getPartition().getStorage().getStorageFormat()) ->
          new PartitionWithStatistics(
              withFormat(partition.getPartition(), own),
              partition.getPartitionName(),
              partition.getStatistics());
      case List<?> partitions ->
          partitions.stream().map(partition -> stored(partition, own)).toList();
      default -> value;
    };
  }

  private static Table withFormat(Table table, StorageFormat format) {
    return Table.builder(table).withStorage(storage -> storage.setStorageFormat(format)).build();
  }

  private static Partition withFormat(Partition partition, StorageFormat format) {
    return Partition.builder(partition)
        .withStorage(storage -> storage.setStorageFormat(format))
        .build();
  }
}
