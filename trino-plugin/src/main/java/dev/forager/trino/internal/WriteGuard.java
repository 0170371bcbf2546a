package dev.forager.trino.internal;

import static io.trino.spi.StandardErrorCode.NOT_SUPPORTED;

import dev.forager.core.internal.files.TableLocation;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.PropertyGroup;
import dev.forager.core.internal.property.TableProperties;
import io.trino.metastore.Column;
import io.trino.metastore.HiveMetastore;
import io.trino.metastore.HiveType;
import io.trino.metastore.Table;
import io.trino.metastore.type.ListTypeInfo;
import io.trino.metastore.type.MapTypeInfo;
import io.trino.metastore.type.StructTypeInfo;
import io.trino.metastore.type.TypeInfo;
import io.trino.plugin.hive.HiveStorageFormat;
import io.trino.plugin.hive.HiveTableHandle;
import io.trino.plugin.hive.HiveTableProperties;
import io.trino.plugin.hive.util.HiveTypeTranslator;
import io.trino.spi.TrinoException;
import io.trino.spi.connector.ColumnMetadata;
import io.trino.spi.connector.ConnectorSession;
import io.trino.spi.connector.ConnectorTableMetadata;
import io.trino.spi.connector.SchemaTableName;
import java.util.List;
import java.util.Map;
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
    if (method.equals("beginCreateTable")
        && arguments.get(1) instanceof ConnectorTableMetadata table) {
      checkNew(table);
    }
    return call.proceed();
  }

  private static void check(Table table, boolean rewrites, ConnectorSession session) {
    if (JsonStorageFormats.isForagers(table.getStorage().getStorageFormat())) {
      throw refusal(
          table.getSchemaTableName(),
          "it names Forager's classes, whose files Trino's writer does not make");
    }
    if (new TableLocation(table.getStorage().getLocation()).isGlob()) {
      throw refusal(table.getSchemaTableName(), "its location is a glob");
    }
    Optional<String> ignored = property(table, SHAPES_FILES);
    if (ignored.isPresent()) {
      throw refusal(
          table.getSchemaTableName(), "Trino's writer would ignore its property " + ignored.get());
    }
    checkBinary(
        table.getSchemaTableName(),
        table.getDataColumns().stream()
            .filter(column -> hasBinary(column.getType().getTypeInfo()))
            .map(Column::getName),
        new TableProperties(table.getStorage().getSerdeParameters()).with(table.getParameters()));
    if (rewrites
        && (SessionSettings.turnsSkippingOn(session)
            || property(table, JsonProperties.BAD_ROWS).isPresent())) {
      throw refusal(
          table.getSchemaTableName(), "rewriting its files would lose the rows that are skipped");
    }
  }

  private static void checkNew(ConnectorTableMetadata table) {
    Map<String, Object> options = table.getProperties();
    if (HiveTableProperties.getHiveStorageFormat(options) == HiveStorageFormat.JSON) {
      checkBinary(
          table.getTable(),
          table.getColumns().stream()
              .filter(
                  column ->
                      hasBinary(HiveTypeTranslator.toHiveType(column.getType()).getTypeInfo()))
              .map(ColumnMetadata::getName),
          new TableProperties(HiveTableProperties.getExtraProperties(options).orElse(Map.of())));
    }
  }

  private static void checkBinary(
      SchemaTableName table, Stream<String> binaryColumns, TableProperties properties) {
    Optional<String> column = binaryColumns.findFirst();
    if (column.isPresent() && !JsonProperties.BINARY_FORMAT.get(properties).equals("rawstring")) {
      throw refusal(
          table,
          "Trino's writer stores the binary values of column "
              + column.get()
              + " as text, which reads back right only with the table property "
              + JsonProperties.BINARY_FORMAT
              + "=rawstring");
    }
  }

  private static boolean hasBinary(TypeInfo type) {
    return switch (type) {
      case ListTypeInfo list -> hasBinary(list.getListElementTypeInfo());
      case MapTypeInfo map ->
          hasBinary(map.getMapKeyTypeInfo()) || hasBinary(map.getMapValueTypeInfo());
      case StructTypeInfo struct ->
          struct.getAllStructFieldTypeInfos().stream().anyMatch(WriteGuard::hasBinary);
      default -> type.equals(HiveType.HIVE_BINARY.getTypeInfo());
    };
  }

  private static Optional<String> property(Table table, PropertyGroup group) {
    return Stream.of(table.getParameters(), table.getStorage().getSerdeParameters())
        .flatMap(properties -> properties.keySet().stream())
        .filter(group::declares)
        .sorted()
        .findFirst();
  }

  private static TrinoException refusal(SchemaTableName table, String reason) {
    return new TrinoException(
        NOT_SUPPORTED,
        "Cannot write to " + table + " from Trino: " + reason + ". Write it from Hive");
  }
}
