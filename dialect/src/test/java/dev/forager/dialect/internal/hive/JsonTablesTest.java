package dev.forager.dialect.internal.hive;

import org.apache.hadoop.hive.conf.HiveConf;
import java.util.Map;
import org.junit.Test;

import static org.assertj.core.api.Assertions.assertThat;

public class JsonTablesTest {
  @Test
  public void aTransactionalTableIsNeverServed() {
    HiveConf conf = new HiveConf();
    conf.set("forager.dialect.json", "all");
    JsonTables json = new JsonTables(conf);
    ClassNames stock = new ClassNames(ClassNames.SERDE2, ClassNames.TEXT_INPUT, ClassNames.TEXT_OUTPUT);

    assertThat(json.serves(stock, Map.of("transactional", "false"))).isTrue();
    assertThat(json.serves(stock, Map.of("transactional", "TRUE", "forager.json.framing", "lines"))).isFalse();
  }
}
