package dev.forager.dialect.internal.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.junit.Test;

public class StockJsonTablesTest {
  @Test
  public void aTransactionalTableIsNeverServed() {
    HiveConf conf = new HiveConf();
    conf.set("forager.dialect.json", "all");
    StockJsonTables json = new StockJsonTables(conf);
    StorageClasses stock =
        new StorageClasses(
            StorageClasses.SERDE2, StorageClasses.TEXT_INPUT, StorageClasses.TEXT_OUTPUT);

    assertThat(json.serves(stock, Map.of("transactional", "false"))).isTrue();
    assertThat(json.serves(stock, Map.of("transactional", "TRUE", "forager.json.framing", "lines")))
        .isFalse();
  }
}
