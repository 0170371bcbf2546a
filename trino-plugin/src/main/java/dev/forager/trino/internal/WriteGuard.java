package dev.forager.trino.internal;

import static io.trino.spi.StandardErrorCode.NOT_SUPPORTED;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.PropertyGroup;
import io.trino.metastore.HiveMetastore;
import io.trino.metastore.Table;
import io.trino.plugin.hive.HiveTableHandle;
import io.trino.spi.TrinoException;
import io.trino.spi.connector.ConnectorSession;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses the writes to JSON tables that Trino's own writer would get wrong. */
final class WriteGuard implements Proxies.Interceptor {
  private static final PropertyGroup SHAPES_FILES =
      PropertyGroup.unionOf(JsonProperties.READING, OutputProperties.ALL).shapingFiles();

  private final HiveMetastore metastore;

  /** Takes the metastore as it is, without {@link StockNames}. */
  WriteGuard(HiveMetastore metastore) {
    this.metastore = metastore;
  }

  @Override
  public Object intercept(String method, List<Object> arguments, Proxies.Call call)
      throws Throwable {
    boolean rewrites = method.equals("getTableHandleForExecute");
    if (rewrites || method.equals("beginInsert") || method.equals("beginMerge")) {
      arguments.stream()
          .filter(HiveTableHandle.class::isInstance)
          .map(HiveTableHandle.class::cast)
          .flatMap(
              handle -> metastore.getTable(handle.getSchemaName(), handle.getTableName()).stream())
          .filter(table -> JsonStorageFormats.isJson(table.getStorage().getStorageFormat()))
          .forEach(table -> check(table, rewrites, (ConnectorSession) arguments.getFirst()));
    }
    return call.proceed();
  }

  private static void check(Table table, boolean rewrites, ConnectorSession session) {
    if (JsonStorageFormats.isForagers(table.getStorage().getStorageFormat())) {
      throw refusal(table, "it names Forager's classes, whose files Trino's writer does not make");
    }
    Optional<String> ignored = property(table, SHAPES_FILES);
    if (ignored.isPresent()) {
      throw refusal(table, "Trino's writer would ignore its property " + ignored.get());
    }
    if (rewrites
        && (SessionSettings.turnsSkippingOn(session)
            || property(table, JsonProperties.BAD_ROWS).isPresent())) {
      throw refusal(table, "rewriting its files would lose the rows that are skipped");
    }
  }

  private static Optional<String> property(Table table, PropertyGroup group) {
    return Stream.of(table.getParameters(), table.getStorage().getSerdeParameters())
        .flatMap(properties -> properties.keySet().stream())
        .filter(group::declares)
        .sorted()
        .findFirst();
  }

  private static TrinoException refusal(Table table, String reason) {
    return new TrinoException(
        NOT_SUPPORTED,
        "Cannot write to "
            + table.getSchemaTableName()
            + " from Trino: "
            + reason
            + ". Write it from Hive");
  }
}
