package dev.forager.dialect.internal.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.junit.Test;

public class JsonTablesTest {
  @Test
  public void aTransactionalTableIsNeverServed() {
    HiveConf conf = new HiveConf();
    conf.set("forager.dialect.json", "all");
    JsonTables json = new JsonTables(conf);
    ClassNames stock =
        new ClassNames(ClassNames.SERDE2, ClassNames.TEXT_INPUT, ClassNames.TEXT_OUTPUT);

    assertThat(json.serves(stock, Map.of("transactional", "false"))).isTrue();
    assertThat(json.serves(stock, Map.of("transactional", "TRUE", "forager.json.framing", "lines")))
        .isFalse();
  }
}
