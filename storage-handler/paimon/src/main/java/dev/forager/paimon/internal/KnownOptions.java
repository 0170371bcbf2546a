package dev.forager.paimon.internal;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.paimon.CoreOptions;
import org.apache.paimon.mergetree.compact.PartialUpdateMergeFunction;
import org.apache.paimon.options.ConfigOption;
import org.apache.paimon.options.Options;

/**
 * Paimon's options carry no version, and a library passes over those that it does not know. That is
 * safe only for options that do not say where rows are or how they merge.
 */
final class KnownOptions {
  private static final Pattern DECIDES_LAYOUT_OR_MERGING =
      Pattern.compile(
          "(bucket|dynamic-bucket\\.|postpone\\.|cross-partition-upsert\\.|primary-key|pk-"
              + "|deletion-vector|data-evolution\\.|row-tracking\\.|data-file\\.|index-file"
              + "|blob[-.]|variant\\.|vector-field|vector\\.file"
              + "|chain-table\\.|scan\\.fallback|scan\\.primary"
              + "|merge-engine|sequence\\.|rowkind\\.|deduplicate\\.|first-row\\.|aggregation\\."
              + "|partial-update\\.|fields\\..+\\.map\\.).*|type");

  /** What earlier releases of Paimon declared, and what Hive adds to a table that it creates. */
  private static final List<String> HARMLESS =
      Arrays.asList(
          "sequence.auto-padding",
          "blob-external-storage-field",
          "blob-external-storage-path",
          "bucketing_version",
          "bucket_count",
          "bucket_field_name");

  /** Paimon declares no {@code fields.<column>.*} option, but has constants for most endings. */
  private static final Pattern OF_A_COLUMN =
      Pattern.compile(
          "fields\\..+\\.("
              + String.join(
                  "|",
                  CoreOptions.AGG_FUNCTION,
                  CoreOptions.IGNORE_RETRACT,
                  CoreOptions.NESTED_KEY,
                  CoreOptions.NESTED_KEY_NULL_STRATEGY,
                  CoreOptions.NESTED_SEQUENCE_FIELD,
                  CoreOptions.COUNT_LIMIT,
                  CoreOptions.DISTINCT,
                  CoreOptions.LIST_AGG_DELIMITER,
                  CoreOptions.MERGE_MAP_TS_FIELD,
                  CoreOptions.STATS_MODE_SUFFIX,
                  CoreOptions.MAP_STORAGE_LAYOUT,
                  CoreOptions.MAP_SHARED_SHREDDING_MAX_COLUMNS,
                  CoreOptions.MAP_SHARED_SHREDDING_COLUMN_PLACEMENT_POLICY,
                  PartialUpdateMergeFunction.SEQUENCE_GROUP,
                  "(sum|product)\\.fail-on-overflow",
                  "pk-[a-z-]+\\.(index\\.options|index\\.type|distance\\.metric)",
                  // Earlier releases had the first. Flink's CREATE TABLE LIKE copies the others.
                  "default-value",
                  "kind|min|max|max-past|length|var-len|start|end|null-rate")
              + ")");

  private static final Map<String, ConfigOption<?>> DECLARED = new HashMap<>();

  static {
    for (ConfigOption<?> option : CoreOptions.getOptions()) {
      DECLARED.put(option.key(), option);
      option.fallbackKeys().forEach(earlier -> DECLARED.put(earlier.getKey(), option));
    }
  }

  private KnownOptions() {}

  /** Whether a table property is meant for Paimon, even if it is misspelt. */
  static boolean isPaimons(String name) {
    return !HARMLESS.contains(name)
        && !name.startsWith("scan.")
        && (DECLARED.containsKey(name)
            || matters(name)
            || name.matches("(fields|file-index|parquet|orc|avro)\\..*"));
  }

  /** The names that matter and that the bundled library does not know. */
  static List<String> unknownNames(Map<String, String> options, Set<String> accepted) {
    String engine = options.getOrDefault(CoreOptions.MERGE_ENGINE.key(), "");
    boolean mergesColumns =
        engine.equalsIgnoreCase(CoreOptions.MergeEngine.PARTIAL_UPDATE.toString())
            || engine.equalsIgnoreCase(CoreOptions.MergeEngine.AGGREGATE.toString());
    return options.keySet().stream()
        .filter(name -> matters(name) || (mergesColumns && name.startsWith("fields.")))
        .filter(name -> !DECLARED.containsKey(name) && !OF_A_COLUMN.matcher(name).matches())
        .filter(name -> !HARMLESS.contains(name) && !accepted.contains(name))
        .sorted()
        .collect(toList());
  }

  /** Each {@code name=value} that matters and whose value the bundled library does not know. */
  static List<String> unknownValues(Map<String, String> options) {
    return options.keySet().stream()
        .filter(name -> matters(name) && DECLARED.containsKey(name))
        .filter(name -> !parses(DECLARED.get(name), options.get(name)))
        .map(name -> name + "=" + options.get(name))
        .sorted()
        .collect(toList());
  }

  private static boolean matters(String name) {
    return DECIDES_LAYOUT_OR_MERGING.matcher(name).matches();
  }

  private static boolean parses(ConfigOption<?> option, String value) {
    Options alone = new Options();
    alone.set(option.key(), value);
    try {
      return alone.getOptional(option).isPresent();
    } catch (IllegalArgumentException unknown) {
      return false;
    }
  }
}
