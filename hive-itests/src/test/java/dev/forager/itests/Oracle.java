package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;

/** An engine whose answers are the truth. */
interface Oracle {
  /** Each row as Hive's JDBC driver would print its values. */
  List<List<String>> values(String sql) throws IOException;

  /**
   * Asserts that Hive gives the same rows in any order, in a fetch and on Tez, and returns their
   * number. The query has {@code {t}} for the table, which each side knows by a name of its own.
   */
  default int expectSameRows(String ownTable, Hive hive, String hiveTable, String query)
      throws IOException, SQLException {
    List<List<String>> expected = values(query.replace("{t}", ownTable));
    String sql = query.replace("{t}", hiveTable);
    for (Engine engine : List.of(Engine.TEZ, Engine.FETCH)) {
      hive.use(engine);
      assertThat(hive.values(sql))
          .as("%s on %s", sql, engine)
          .containsExactlyInAnyOrderElementsOf(expected);
    }
    return expected.size();
  }
}
