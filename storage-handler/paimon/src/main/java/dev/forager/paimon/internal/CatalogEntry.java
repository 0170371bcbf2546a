package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.common.internal.hive.StoredEntries;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.lake.internal.FailureMessages;
import dev.forager.lake.internal.LakeDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.TableName;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.data.BinaryRow;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.utils.InternalRowPartitionComputer;
import org.apache.paimon.utils.PartitionPathUtils;
import org.apache.thrift.TException;

/** What Paimon's Hive catalog expects of those who use a table that it keeps in the metastore. */
final class CatalogEntry {
  private static final String LOCATION_PROPERTY = "paimon_location";

  private final LakeDefinition definition;
  private final Configuration conf;

  CatalogEntry(LakeDefinition definition, Configuration conf) {
    this.definition = definition;
    this.conf = conf;
  }

  /** Refuses an entry by which Paimon would mean other rows than those in its LOCATION. */
  void check() {
    TableProperties properties = definition.properties();
    if (properties
        .text(LOCATION_PROPERTY)
        .filter(folder -> !new Path(folder).equals(definition.location()))
        .isPresent()) {
      throw properties.invalid(
          LOCATION_PROPERTY, "the table's LOCATION, since Hive authorizes no other folder");
    }
    if (properties
        .text(CoreOptions.BRANCH.key())
        .filter(branch -> !branch.equals("main"))
        .isPresent()) {
      throw properties.invalid(CoreOptions.BRANCH.key(), "main");
    }
  }

  /**
   * Under metastore.partitioned-table, Paimon's own connector sees only the metastore's partitions.
   */
  void addPartitions(FileStoreTable table, List<BinaryRow> written) {
    if (!table.coreOptions().partitionedTableInMetastore() || table.partitionKeys().isEmpty()) {
      return;
    }
    InternalRowPartitionComputer names =
        new InternalRowPartitionComputer(
            table.coreOptions().partitionDefaultName(),
            table.schema().logicalPartitionType(),
            table.partitionKeys().toArray(new String[0]),
            table.coreOptions().legacyPartitionName());
    TableName name = definition.qualifiedName();
    try {
      IMetaStoreClient metastore = StoredEntries.client(conf);
      Table entry = StoredEntries.fetch(metastore, name.getDb(), name.getTable());
      metastore.add_partitions(
          written.stream()
              .distinct()
              .map(names::generatePartValues)
              .map(values -> partition(entry, values))
              .collect(toList()),
          true,
          false);
    } catch (TException | RuntimeException e) {
      ClientLog.warn(
          conf,
          "the rows were committed, but the metastore may lack their partitions until Paimon repairs "
              + definition.name()
              + ": "
              + FailureMessages.describe(e));
    }
  }

  private static Partition partition(Table entry, Map<String, String> values) {
    Partition partition = new Partition();
    partition.setDbName(entry.getDbName());
    partition.setTableName(entry.getTableName());
    partition.setValues(new ArrayList<>(values.values()));
    partition.setSd(entry.getSd().deepCopy());
    partition
        .getSd()
        .setLocation(
            entry.getSd().getLocation()
                + "/"
                + PartitionPathUtils.generatePartitionPath(new LinkedHashMap<>(values)));
    return partition;
  }
}
