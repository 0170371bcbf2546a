package dev.forager.iceberg.internal.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.StatsSetupConst;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.iceberg.Schema;
import org.apache.iceberg.SchemaParser;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.SnapshotSummary;
import org.apache.iceberg.TableMetadata;

/** Keeps up what an entry repeats of Iceberg's metadata, for engines that read only the entry. */
final class MirroredState {
  /** What Iceberg's catalog assumes that a metastore's database holds. */
  private static final int LONGEST_VALUE = 32_672;

  private MirroredState() {}

  static void update(Table entry, TableMetadata before, TableMetadata after) {
    if (before.currentSchemaId() != after.currentSchemaId()) {
      updateColumns(entry, before.schema(), after.schema());
    }
    Map<String, String> properties = entry.getParameters();
    properties.remove(StatsSetupConst.COLUMN_STATS_ACCURATE);
    properties.replace("snapshot-count", Integer.toString(after.snapshots().size()));
    if (after.currentSnapshot() != null
        && !after.currentSnapshot().equals(before.currentSnapshot())) {
      updateSnapshot(properties, after.currentSnapshot());
    }
  }

  /** Engines spell some types differently, so a column that is unchanged keeps its spelling. */
  private static void updateColumns(Table entry, Schema before, Schema after) {
    Map<String, FieldSchema> stored = new HashMap<>();
    entry.getSd().getCols().forEach(column -> stored.put(column.getName(), column));
    List<FieldSchema> columns = new ArrayList<>(HiveColumns.of(after));
    for (int i = 0; i < columns.size(); i++) {
      if (before.columns().contains(after.columns().get(i))) {
        columns.set(i, stored.getOrDefault(columns.get(i).getName(), columns.get(i)));
      }
    }
    entry.getSd().setCols(columns);
    String json = SchemaParser.toJson(after);
    entry
        .getParameters()
        .computeIfPresent(
            "current-schema", (name, old) -> json.length() > LONGEST_VALUE ? null : json);
  }

  private static void updateSnapshot(Map<String, String> properties, Snapshot snapshot) {
    properties.remove("current-snapshot-summary");
    properties.replace("current-snapshot-id", Long.toString(snapshot.snapshotId()));
    properties.replace("current-snapshot-timestamp-ms", Long.toString(snapshot.timestampMillis()));
    Map<String, String> summary = snapshot.summary();
    properties.computeIfPresent(
        StatsSetupConst.NUM_FILES,
        (name, old) -> summary.get(SnapshotSummary.TOTAL_DATA_FILES_PROP));
    properties.computeIfPresent(
        StatsSetupConst.ROW_COUNT, (name, old) -> summary.get(SnapshotSummary.TOTAL_RECORDS_PROP));
    properties.computeIfPresent(
        StatsSetupConst.TOTAL_SIZE,
        (name, old) -> summary.get(SnapshotSummary.TOTAL_FILE_SIZE_PROP));
  }
}
