package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.property.TableProperties;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Picks the table properties that are Iceberg's too. */
public final class SharedProperties {
  private static final List<String> HIVES_OWN =
      Arrays.asList(
          "transient_lastDdlTime",
          "last_modified_by",
          "last_modified_time",
          "bucketing_version",
          "COLUMN_STATS_ACCURATE",
          "DO_NOT_UPDATE_STATS",
          "numFiles",
          "numFilesErasureCoded",
          "numRows",
          "rawDataSize",
          "totalSize",
          "serialization.format",
          "created_with_ctas",
          "created_with_ctlt",
          "format-version");

  private SharedProperties() {}

  /**
   * What CREATE TABLE LIKE takes over: how files are written and read, but not where or in which
   * format.
   */
  public static Map<String, String> forCopy(Map<String, String> icebergs) {
    Map<String, String> copied = new HashMap<>(icebergs);
    copied
        .keySet()
        .removeIf(
            name ->
                !name.matches("(write|read|commit|history)\\..*")
                    || name.matches(".*(path|impl|format\\.default)"));
    return copied;
  }

  static Map<String, String> among(Map<String, String> parameters) {
    TableProperties properties = new TableProperties(parameters);
    properties.choice("format-version", "2");
    properties.choice("write.format.default", "parquet");
    properties.choice("write.parquet.compression-codec", "zstd", "snappy", "gzip", "uncompressed");
    if (parameters.containsKey("write.location-provider.impl")) {
      throw properties.invalid(
          "write.location-provider.impl",
          "no such property, since only the LOCATION says where files go");
    }
    if (parameters.containsKey("encryption.key-id")) {
      throw properties.invalid(
          "encryption.key-id", "no such property, since Forager does not encrypt");
    }
    Map<String, String> icebergs = new HashMap<>(parameters);
    icebergs
        .keySet()
        .removeIf(name -> MetastoreEntry.FIXED.contains(name) || HIVES_OWN.contains(name));
    return icebergs;
  }
}
