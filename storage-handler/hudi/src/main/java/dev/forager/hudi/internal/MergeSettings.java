package dev.forager.hudi.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hudi.common.config.ConfigProperty;
import org.apache.hudi.common.config.TypedProperties;
import org.apache.hudi.common.model.DefaultHoodieRecordPayload;
import org.apache.hudi.common.model.HoodieRecordMerger;
import org.apache.hudi.common.model.HoodieRecordPayload;
import org.apache.hudi.common.model.OverwriteWithLatestAvroPayload;
import org.apache.hudi.common.schema.HoodieSchema;
import org.apache.hudi.common.table.HoodieTableConfig;
import org.apache.hudi.common.table.HoodieTableMetaClient;
import org.apache.hudi.common.table.HoodieTableVersion;
import org.apache.hudi.common.table.read.BufferedRecord;

/**
 * Adapts a table's configuration, in memory, to the bundled Hudi, and refuses a way of merging that
 * needs the writer's own classes.
 */
final class MergeSettings {
  /** In parts, or the build would relocate this text with the classes. */
  private static final String WRITERS_PACKAGE = String.join(".", "org", "apache", "hudi");

  private static final String BUNDLED_PACKAGE =
      HoodieRecordPayload.class.getPackage().getName().replace(".common.model", "");

  private static final List<String> KNOWN_STRATEGIES =
      Arrays.asList(
          HoodieRecordMerger.EVENT_TIME_BASED_MERGE_STRATEGY_UUID,
          HoodieRecordMerger.COMMIT_TIME_BASED_MERGE_STRATEGY_UUID,
          HoodieRecordMerger.PAYLOAD_BASED_MERGE_STRATEGY_UUID);

  private final HoodieTableMetaClient table;
  private final HoodieTableConfig config;
  private final boolean isBeforeHudi1;
  private final boolean ordersLogsAlone;

  MergeSettings(HoodieTableMetaClient table, HoodieSchema schema) {
    this.table = table;
    config = table.getTableConfig();
    checkStrategy();
    bundlePayload(HoodieTableConfig.PAYLOAD_CLASS_NAME);
    bundlePayload(HoodieTableConfig.LEGACY_PAYLOAD_CLASS_NAME);
    keepStoredOrderingFields(schema.toAvroSchema());
    // Hudi 1.x names the mode in the tables that it creates for older versions too.
    isBeforeHudi1 =
        config.getTableVersion().lesserThan(HoodieTableVersion.EIGHT)
            && !config.contains(HoodieTableConfig.RECORD_MERGE_MODE);
    String overwriting = OverwriteWithLatestAvroPayload.class.getName();
    ordersLogsAlone =
        isBeforeHudi1
            && config
                .getStringOrDefault(HoodieTableConfig.PAYLOAD_CLASS_NAME, overwriting)
                .equals(overwriting);
    if (ordersLogsAlone) {
      config.setValue(
          HoodieTableConfig.PAYLOAD_CLASS_NAME, DefaultHoodieRecordPayload.class.getName());
    }
  }

  /** Refuses while the query is planned what each task would. */
  static void check(HoodieTableMetaClient table, HoodieSchema schema) {
    new MergeSettings(table, schema);
  }

  private void checkStrategy() {
    String strategy = config.getRecordMergeStrategyId();
    if (strategy != null && !KNOWN_STRATEGIES.contains(strategy)) {
      throw refusal("the merge strategy " + strategy);
    }
  }

  private void bundlePayload(ConfigProperty<String> property) {
    String payload = config.getString(property);
    if (payload == null || payload.isEmpty() || payload.startsWith(BUNDLED_PACKAGE)) {
      return;
    }
    String bundled = payload.replace(WRITERS_PACKAGE, BUNDLED_PACKAGE);
    if (!bundled.startsWith(BUNDLED_PACKAGE)
        || !bundled.endsWith("Payload")
        || getClass().getResource("/" + bundled.replace('.', '/') + ".class") == null) {
      throw refusal("the payload class " + payload);
    }
    config.setValue(property, bundled);
  }

  /** Old writers record their default field even for a table that lacks it. */
  private void keepStoredOrderingFields(Schema schema) {
    List<String> fields = config.getOrderingFields();
    for (String field : fields) {
      Optional<Schema> type = AvroValues.typeAt(schema, field);
      if (type.isPresent() && !AvroValues.primitive(type.get()).is(Kind.FOREIGN)) {
        continue;
      }
      if (type.isPresent() || fields.size() > 1 || field.contains(".")) {
        throw refusal("the ordering field " + field);
      }
      config.clearValue(HoodieTableConfig.ORDERING_FIELDS);
    }
  }

  private InvalidTableException refusal(String feature) {
    return HudiTables.refusal(
        table.getBasePath(),
        "merging logs under "
            + feature
            + ". Compact the table, or set "
            + LakeProperties.HUDI_READ
            + "=read-optimized to leave the logs out");
  }

  TypedProperties properties() {
    return TypedProperties.copy(config.getProps());
  }

  boolean isBeforeHudi1() {
    return isBeforeHudi1;
  }

  /**
   * Before Hudi 1.0, a deletion does. Under the default payload of those versions so does every
   * logged record, although the ordering field decides among the logs.
   */
  boolean beatsAnyBaseRecord(BufferedRecord<IndexedRecord> logged) {
    return ordersLogsAlone || (isBeforeHudi1 && logged.isDelete());
  }
}
