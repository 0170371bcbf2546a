package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toSet;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.lake.internal.LakeDefinition;
import dev.forager.paimon.internal.format.ManifestFormats;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.Snapshot;
import org.apache.paimon.TableType;
import org.apache.paimon.catalog.Identifier;
import org.apache.paimon.schema.TableSchema;
import org.apache.paimon.table.BucketMode;
import org.apache.paimon.table.FileStoreTable;
import org.apache.paimon.table.source.PostponeMergeReadBuilder;

/** Refuses a table whose rows the bundled library would get wrong without a word. */
final class TableFeatures {
  private final String table;
  private final Set<String> accepted;

  TableFeatures(LakeDefinition definition, Configuration session) {
    table = definition.name();
    // The table's own list wins, since Hive puts it over the session's in a job.
    String names =
        LakeProperties.ACCEPTED_OPTIONS
            .find(definition.properties())
            .orElse(session.get(LakeProperties.ACCEPTED_OPTIONS.name(), ""));
    accepted = Arrays.stream(names.split(",")).map(String::trim).collect(toSet());
  }

  void check(TableSchema schema) {
    if (schema.version() > TableSchema.CURRENT_VERSION) {
      throw refusal("does not know schema version " + schema.version());
    }
    Map<String, String> options = schema.options();
    List<String> values = KnownOptions.unknownValues(options);
    if (!values.isEmpty()) {
      throw refusal("does not know " + String.join(", ", values));
    }
    List<String> names = KnownOptions.unknownNames(options, accepted);
    if (!names.isEmpty()) {
      throw refusal(
          "does not know the option "
              + String.join(", ", names)
              + ", which may decide where rows are or how they merge. If it does not, name it in "
              + LakeProperties.ACCEPTED_OPTIONS);
    }
    TableType type = new CoreOptions(options).type();
    // The object tables that name a location are the earlier kind, which has snapshots.
    if (type != TableType.TABLE
        && type != TableType.MATERIALIZED_TABLE
        && !options.containsKey("object-location")) {
      throw refusal("keeps no snapshots for type=" + type + ", and only its catalog can read one");
    }
    String manifests = ManifestFormats.earlierFormat(options).orElse(CoreOptions.FILE_FORMAT_AVRO);
    if (!Arrays.asList(
            CoreOptions.FILE_FORMAT_AVRO,
            CoreOptions.FILE_FORMAT_ORC,
            CoreOptions.FILE_FORMAT_PARQUET)
        .contains(manifests)) {
      throw refusal("does not know " + ManifestFormats.OPTION + "=" + manifests);
    }
  }

  /** Also checks the other branches that the table is read from. */
  void check(FileStoreTable opened) {
    for (String branch : ReadBranches.readBy(opened.schema())) {
      if (!branch.equals(Identifier.DEFAULT_MAIN_BRANCH)) {
        opened.schemaManager().copyWithBranch(branch).latest().ifPresent(this::check);
      }
      Snapshot latest = opened.snapshotManager().copyWithBranch(branch).latestSnapshot();
      if (latest != null && latest.version() > BundledPaimon.SNAPSHOT_VERSION) {
        throw refusal("does not know snapshot version " + latest.version());
      }
    }
  }

  /** Paimon leaves it to each engine to shuffle postponed rows into buckets and merge them. */
  void checkNothingPostponed(FileStoreTable read) {
    if (read.bucketMode() == BucketMode.POSTPONE_MODE
        && read.coreOptions().postponeMergeOnRead()
        && PostponeMergeReadBuilder.create(read, null).isPresent()) {
      throw refusal(
          "needs Spark or Flink to merge the rows that wait for a bucket, as "
              + CoreOptions.POSTPONE_MERGE_ON_READ.key()
              + " asks. Compact the table first");
    }
  }

  InvalidTableException refusal(String reason) {
    return new InvalidTableException(
        "Cannot use the Paimon table " + table + ": " + BundledPaimon.NAME + " " + reason);
  }
}
