package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;

/** The three classes of a table or partition. */
final class StorageClasses {
  static final StorageClasses FORAGER_JSON =
      new StorageClasses(
          ForagerClasses.JSON_SERDE, ForagerClasses.JSON_INPUT, ForagerClasses.JSON_OUTPUT);
  static final String OPENX = "org.openx.data.jsonserde.JsonSerDe";
  static final String SERDE2 = "org.apache.hadoop.hive.serde2.JsonSerDe";
  static final String TEXT_INPUT = "org.apache.hadoop.mapred.TextInputFormat";
  static final String TEXT_OUTPUT = "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat";

  private static final List<String> STOCK_SERDES =
      Arrays.asList("org.apache.hive.hcatalog.data.JsonSerDe", SERDE2, OPENX);
  private static final List<String> TEXT_OUTPUTS =
      Arrays.asList(
          TEXT_OUTPUT,
          "org.apache.hadoop.hive.ql.io.IgnoreKeyTextOutputFormat",
          ForagerClasses.JSON_OUTPUT);

  final String serde;
  final String input;
  final String output;

  StorageClasses(String serde, String input, String output) {
    this.serde = serde;
    this.input = input;
    this.output = output;
  }

  static StorageClasses of(StorageDescriptor storage) {
    return new StorageClasses(
        storage.isSetSerdeInfo() ? storage.getSerdeInfo().getSerializationLib() : null,
        storage.getInputFormat(),
        storage.getOutputFormat());
  }

  boolean areStockJson() {
    return STOCK_SERDES.contains(serde)
        && TEXT_INPUT.equals(input)
        && TEXT_OUTPUTS.contains(output);
  }

  void applyTo(StorageDescriptor storage) {
    if (!storage.isSetSerdeInfo()) {
      storage.setSerdeInfo(new SerDeInfo(null, serde, new HashMap<>()));
    }
    storage.getSerdeInfo().setSerializationLib(serde);
    storage.setInputFormat(input);
    storage.setOutputFormat(output);
  }
}
