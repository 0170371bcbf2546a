package dev.forager.trino.internal;

import static io.trino.plugin.hive.HiveErrorCode.HIVE_INVALID_METADATA;
import static io.trino.plugin.hive.HivePageSourceProvider.projectColumnDereferences;
import static java.util.stream.Collectors.joining;

import com.google.inject.Inject;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.files.TableLocation;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.read.JsonScan;
import io.trino.filesystem.Location;
import io.trino.filesystem.TrinoFileSystemFactory;
import io.trino.filesystem.TrinoInputFile;
import io.trino.filesystem.TrinoInputStream;
import io.trino.plugin.hive.AcidInfo;
import io.trino.plugin.hive.HiveColumnHandle;
import io.trino.plugin.hive.HiveColumnProjectionInfo;
import io.trino.plugin.hive.HiveConfig;
import io.trino.plugin.hive.Schema;
import io.trino.plugin.hive.acid.AcidTransaction;
import io.trino.plugin.hive.line.JsonPageSourceFactory;
import io.trino.spi.TrinoException;
import io.trino.spi.connector.ConnectorPageSource;
import io.trino.spi.connector.ConnectorSession;
import io.trino.spi.connector.EmptyPageSource;
import io.trino.spi.predicate.TupleDomain;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Opens the splits of JSON tables. Unlike Trino's own factory, it decodes for a query of no columns
 * too.
 */
public final class ForagerPageSourceFactory extends JsonPageSourceFactory {
  private final TrinoFileSystemFactory fileSystems;

  @Inject
  public ForagerPageSourceFactory(TrinoFileSystemFactory fileSystems, HiveConfig config) {
    super(fileSystems, config);
    this.fileSystems = fileSystems;
  }

  @Override
  @SuppressWarnings("deprecation") // The superclass has only this overload.
  public Optional<ConnectorPageSource> createPageSource(
      ConnectorSession session,
      Location path,
      long start,
      long length,
      long fileSize,
      long modified,
      Schema schema,
      List<HiveColumnHandle> columns,
      TupleDomain<HiveColumnHandle> predicate,
      Optional<AcidInfo> acid,
      OptionalInt bucket,
      boolean isOriginal,
      AcidTransaction transaction) {
    Map<String, String> properties = schema.serdeProperties();
    if (!JsonStorageFormats.isStock(
            schema.serializationLibraryName(), properties.get("file.inputformat"))
        || Boolean.parseBoolean(properties.get("transactional"))) {
      return super.createPageSource(
          session,
          path,
          start,
          length,
          fileSize,
          modified,
          schema,
          columns,
          predicate,
          acid,
          bucket,
          isOriginal,
          transaction);
    }
    try {
      JsonFormat table =
          new JsonFormat(HiveSchema.columns(properties), new TableProperties(properties));
      String location = properties.get("location");
      Location real = GlobLister.fileOf(path, new TableLocation(location));
      if (!table.files().takes(location, real.toString())) {
        return Optional.of(new EmptyPageSource());
      }
      JsonScan scan =
          table.scan(
              projection(table, columns),
              TrinoFilters.toFilter(predicate, columns, table.row()),
              SessionSettings.of(session));
      TrinoInputFile file = fileSystems.create(session).newInputFile(real);
      FileRange split =
          new FileRange(real.toString(), start, start + length, offset -> open(file, offset));
      return Optional.of(
          projectColumnDereferences(columns, whole -> new JsonPageSource(split, scan, whole)));
    } catch (InvalidTableException e) {
      throw new TrinoException(HIVE_INVALID_METADATA, e.getMessage(), e);
    }
  }

  private static Projection projection(JsonFormat table, List<HiveColumnHandle> columns) {
    return Projection.of(
        table.row(),
        columns.stream().map(HiveColumnHandle::getBaseHiveColumnIndex).toList(),
        columns.stream().map(ForagerPageSourceFactory::path).toList());
  }

  private static String path(HiveColumnHandle column) {
    return Stream.concat(
            Stream.of(column.getBaseColumnName()),
            column.getHiveColumnProjectionInfo().stream()
                .map(HiveColumnProjectionInfo::getDereferenceNames)
                .flatMap(List::stream))
        .collect(joining("."));
  }

  private static InputStream open(TrinoInputFile file, long offset) throws IOException {
    TrinoInputStream in = file.newStream();
    try {
      in.seek(offset);
      return in;
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }
}
