package dev.forager.trino.internal;

import com.google.inject.Inject;
import io.airlift.json.JsonCodec;
import io.trino.filesystem.TrinoFileSystemFactory;
import io.trino.metastore.HiveMetastore;
import io.trino.metastore.HiveMetastoreFactory;
import io.trino.plugin.hive.AllowHiveTableRename;
import io.trino.plugin.hive.ForHiveMetadata;
import io.trino.plugin.hive.ForHiveTransactionHeartbeats;
import io.trino.plugin.hive.HideDeltaLakeTables;
import io.trino.plugin.hive.HiveConfig;
import io.trino.plugin.hive.HiveFileWriterFactory;
import io.trino.plugin.hive.HiveMetadataFactory;
import io.trino.plugin.hive.HivePartitionManager;
import io.trino.plugin.hive.LocationService;
import io.trino.plugin.hive.PartitionUpdate;
import io.trino.plugin.hive.SystemTableProvider;
import io.trino.plugin.hive.TransactionalMetadata;
import io.trino.plugin.hive.fs.DirectoryLister;
import io.trino.plugin.hive.fs.TransactionScopeCachingDirectoryListerFactory;
import io.trino.plugin.hive.security.AccessControlMetadataFactory;
import io.trino.plugin.hive.security.UsingSystemSecurity;
import io.trino.spi.NodeVersion;
import io.trino.spi.catalog.CatalogName;
import io.trino.spi.connector.MetadataProvider;
import io.trino.spi.security.ConnectorIdentity;
import io.trino.spi.type.TypeManager;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Trino's own metadata, between {@link StockNames} and a {@link WriteGuard}, with {@link
 * LikeHints}.
 */
public final class MetadataFactory extends HiveMetadataFactory {
  private final HiveMetastoreFactory metastores;

  @Inject
  public MetadataFactory(
      CatalogName catalog,
      HiveConfig config,
      @HideDeltaLakeTables boolean hidesDeltaLake,
      HiveMetastoreFactory metastores,
      Set<HiveFileWriterFactory> writers,
      TrinoFileSystemFactory fileSystems,
      HivePartitionManager partitions,
      @ForHiveMetadata ExecutorService executor,
      @ForHiveTransactionHeartbeats ScheduledExecutorService heartbeats,
      TypeManager types,
      MetadataProvider metadata,
      LocationService locations,
      JsonCodec<PartitionUpdate> updates,
      NodeVersion version,
      Set<SystemTableProvider> systemTables,
      AccessControlMetadataFactory accessControl,
      DirectoryLister lister,
      TransactionScopeCachingDirectoryListerFactory listers,
      @UsingSystemSecurity boolean usesSystemSecurity,
      @AllowHiveTableRename boolean allowsRename) {
    super(
        catalog,
        config,
        hidesDeltaLake,
        withStockNames(metastores),
        writers,
        fileSystems,
        partitions,
        executor,
        heartbeats,
        types,
        metadata,
        locations,
        updates,
        version,
        systemTables,
        accessControl,
        GlobLister.over(lister, config.getRecursiveDirWalkerEnabled()),
        listers,
        usesSystemSecurity,
        allowsRename);
    this.metastores = metastores;
  }

  private static HiveMetastoreFactory withStockNames(HiveMetastoreFactory metastores) {
    return Proxies.around(
        HiveMetastoreFactory.class,
        metastores,
        (method, arguments, call) -> {
          Object result = call.proceed();
          return result instanceof HiveMetastore metastore ? StockNames.over(metastore) : result;
        });
  }

  @Override
  public TransactionalMetadata create(ConnectorIdentity identity, boolean autoCommit) {
    return Proxies.around(
        TransactionalMetadata.class,
        Proxies.around(
            TransactionalMetadata.class, super.create(identity, autoCommit), new LikeHints()),
        new WriteGuard(metastores.createMetastore(Optional.of(identity))));
  }
}
