package dev.forager.hudiwriter.internal;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.hudi.client.HoodieJavaWriteClient;
import org.apache.hudi.client.WriteStatus;
import org.apache.hudi.common.model.DefaultHoodieRecordPayload;
import org.apache.hudi.common.model.HoodieAvroRecord;
import org.apache.hudi.common.model.HoodieKey;
import org.apache.hudi.common.model.HoodieRecord;
import org.apache.hudi.common.model.HoodieRecordLocation;
import org.apache.hudi.common.model.OverwriteWithLatestAvroPayload;
import org.apache.hudi.common.util.Option;
import org.apache.hudi.config.HoodieWriteConfig;
import org.apache.hudi.table.HoodieJavaTable;

/**
 * Hudi's Java client on one table, whose records have an id, a part and a ts, and come from Avro
 * files.
 */
final class Client implements Closeable {
  private final HoodieWriteConfig config;
  private final HoodieJavaWriteClient<OverwriteWithLatestAvroPayload> client;

  Client(String path, Properties settings) {
    Properties all = new Properties();
    all.setProperty("hoodie.embed.timeline.server", "false");
    all.setProperty("hoodie.write.markers.type", "DIRECT");
    all.setProperty("hoodie.index.type", "BLOOM");
    all.setProperty("hoodie.parquet.small.file.limit", "0");
    all.setProperty("hoodie.clean.automatic", "false");
    all.setProperty("hoodie.cleaner.policy.failed.writes", "NEVER");
    all.setProperty("hoodie.compact.inline.max.delta.commits", "1");
    all.setProperty("hoodie.metadata.index.column.stats.enable", "false");
    // Without this, 1.0.1 gathers them in logs all the same, and fails on a NULL.
    all.setProperty("hoodie.metadata.index.drop", "column_stats");
    all.putAll(settings);
    config =
        HoodieWriteConfig.newBuilder()
            .withEngineType(org.apache.hudi.common.engine.EngineType.JAVA)
            .withPath(path)
            .withProperties(all)
            .build();
    client = new HoodieJavaWriteClient<>(Version.context(), config);
  }

  @SuppressWarnings("deprecation") // No other rollback is in all three versions.
  String run(String action, List<String> arguments) throws IOException {
    switch (action) {
      case "rollback" -> client.rollback(arguments.get(0));
      case "clean" -> client.clean();
      case "schedule-compaction" -> {
        return client.scheduleCompaction(Option.empty()).get();
      }
      case "compact" -> client.compact(arguments.get(0));
      case "cluster" -> {
        String instant = client.scheduleClustering(Option.empty()).get();
        client.cluster(instant, true);
        return instant;
      }
      default -> {
        return write(action, arguments);
      }
    }
    return "";
  }

  private String write(String action, List<String> arguments) throws IOException {
    List<HoodieRecord<OverwriteWithLatestAvroPayload>> records =
        read(arguments.get(0), action.equals("log-deletes"));
    String instant =
        action.equals("overwrite")
            ? client.startCommit("replacecommit", table().getMetaClient())
            : client.startCommit();
    List<WriteStatus> written =
        switch (action) {
          case "insert" -> client.insert(records, instant);
          case "upsert" -> client.upsert(records, instant);
          case "delete" ->
              client.delete(
                  records.stream()
                      .map(HoodieRecord::getKey)
                      .collect(Collectors.toCollection(ArrayList::new)),
                  instant);
          case "overwrite" ->
              table().insertOverwrite(Version.context(), instant, records).getWriteStatuses();
          case "log", "log-deletes" -> log(records, arguments.get(1), instant);
          default -> throw new IllegalArgumentException(action);
        };
    if (written.stream().anyMatch(WriteStatus::hasErrors)) {
      throw new IOException(written.stream().map(WriteStatus::getErrors).toList().toString());
    }
    return instant;
  }

  private HoodieJavaTable<OverwriteWithLatestAvroPayload> table() {
    return HoodieJavaTable.create(config, Version.context());
  }

  /** Appends to the logs of a file group, which need not exist. */
  private List<WriteStatus> log(
      List<HoodieRecord<OverwriteWithLatestAvroPayload>> records, String group, String instant) {
    for (HoodieRecord<?> record : records) {
      record.unseal();
      record.setCurrentLocation(new HoodieRecordLocation(instant, group));
      record.seal();
    }
    client.transitionInflight(instant);
    List<WriteStatus> written = client.upsertPreppedRecords(records, instant);
    // Version 0.12 does not commit this kind of write by itself.
    if (config.shouldAutoCommit()
        && table().getActiveTimeline().filterInflights().containsInstant(instant)) {
      client.commit(instant, written);
    }
    return written;
  }

  private List<HoodieRecord<OverwriteWithLatestAvroPayload>> read(String file, boolean keysOnly)
      throws IOException {
    boolean byEventTime =
        config.getPayloadClass().equals(DefaultHoodieRecordPayload.class.getName());
    List<HoodieRecord<OverwriteWithLatestAvroPayload>> records = new ArrayList<>();
    try (DataFileReader<GenericRecord> reader =
        new DataFileReader<>(new File(file), new GenericDatumReader<>())) {
      for (GenericRecord record : reader) {
        GenericRecord content = keysOnly ? null : record;
        Comparable<?> ordering = keysOnly ? 0 : (Comparable<?>) record.get("ts");
        records.add(
            new HoodieAvroRecord<>(
                new HoodieKey(record.get("id").toString(), record.get("part").toString()),
                byEventTime
                    ? new DefaultHoodieRecordPayload(content, ordering)
                    : new OverwriteWithLatestAvroPayload(content, ordering)));
      }
    }
    return records;
  }

  @Override
  public void close() {
    client.close();
  }
}
