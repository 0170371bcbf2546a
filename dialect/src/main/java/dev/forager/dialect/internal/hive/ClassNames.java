package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.Formats;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;

/** The three classes of a table or partition. */
final class ClassNames {
  static final ClassNames FORAGER_JSON =
      new ClassNames(Formats.JSON_SERDE, Formats.JSON_INPUT, Formats.JSON_OUTPUT);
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
          Formats.JSON_OUTPUT);

  final String serde;
  final String input;
  final String output;

  ClassNames(String serde, String input, String output) {
    this.serde = serde;
    this.input = input;
    this.output = output;
  }

  static ClassNames of(StorageDescriptor storage) {
    return new ClassNames(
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
    storage.getSerdeInfo().setSerializationLib(serde);
    storage.setInputFormat(input);
    storage.setOutputFormat(output);
  }
}
