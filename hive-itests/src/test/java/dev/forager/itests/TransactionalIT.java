package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.server.DialectSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/** Only Hive 3.1's jars can create the metastore's tables for transactions. */
@Category(OnlyOnHive3.class)
public class TransactionalIT {
  private static final String STOCK_JSON =
      " (a INT) ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe' STORED AS TEXTFILE";

  @Rule public final Hive hive = new Hive(serverWithTransactions());

  public TransactionalIT() throws Exception {}

  private static Endpoint serverWithTransactions() throws Exception {
    Map<String, String> settings =
        new HashMap<>(DialectSettings.of(Path.of(System.getProperty("forager.home"))));
    settings.put("hive.in.tez.test", "true");
    settings.put("hive.support.concurrency", "true");
    settings.put("hive.txn.manager", "org.apache.hadoop.hive.ql.lockmgr.DbTxnManager");
    return OldHive.start(
        Files.createTempDirectory(Path.of("").toAbsolutePath(), "transactions"), settings);
  }

  private String plan(String table) throws Exception {
    return String.join("\n", hive.rows("EXPLAIN EXTENDED SELECT sum(a) FROM " + table));
  }

  @Test
  public void theDialectLeavesATransactionalTableToHive() throws Exception {
    hive.run(
        "SET forager.dialect.json=all",
        "CREATE TABLE plain" + STOCK_JSON,
        "CREATE TABLE acid"
            + STOCK_JSON
            + Hive.tableProperties(
                "transactional", "true", "transactional_properties", "insert_only"),
        "INSERT INTO plain VALUES (1)",
        "INSERT INTO acid VALUES (1)",
        "INSERT OVERWRITE TABLE acid VALUES (2)");

    assertThat(hive.rows("SELECT a FROM acid")).containsExactly("2");
    assertThat(plan("plain")).contains("dev.forager.json");
    assertThat(plan("acid")).contains("hcatalog.data.JsonSerDe").doesNotContain("dev.forager.json");
  }
}
