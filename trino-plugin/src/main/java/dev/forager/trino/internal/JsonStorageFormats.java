package dev.forager.trino.internal;

import io.trino.metastore.StorageFormat;
import io.trino.plugin.hive.HiveStorageFormat;
import java.util.Set;

/** The class names of JSON tables. */
final class JsonStorageFormats {
  static final StorageFormat STOCK = HiveStorageFormat.JSON.toStorageFormat();

  private static final Set<String> STOCK_SERDES =
      Set.of("org.apache.hive.hcatalog.data.JsonSerDe", "org.apache.hadoop.hive.serde2.JsonSerDe");

  private JsonStorageFormats() {}

  static boolean isStock(String serde, String inputFormat) {
    return STOCK_SERDES.contains(String.valueOf(serde))
        && STOCK.getInputFormat().equals(inputFormat);
  }

  static boolean isForagers(StorageFormat format) {
    return "dev.forager.json.JsonSerDe".equals(format.getSerDeNullable())
        && Set.of("dev.forager.json.JsonInputFormat", STOCK.getInputFormat())
            .contains(String.valueOf(format.getInputFormatNullable()));
  }

  static boolean isJson(StorageFormat format) {
    return isForagers(format)
        || isStock(format.getSerDeNullable(), format.getInputFormatNullable());
  }
}
