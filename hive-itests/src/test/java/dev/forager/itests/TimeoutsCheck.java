package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

/** A file system times out at each of a query's calls in turn. The query fails or is right. */
public class TimeoutsCheck {
  @Rule public final Hive hive = new Hive();

  @Test
  public void noTimeoutLosesARow() throws Exception {
    new SameRows(hive);
    List<String> expected = hive.rows("SELECT * FROM " + SameRows.ORACLE);
    for (Engine engine : List.of(Engine.FETCH, Engine.TEZ)) {
      hive.use(engine);
      for (String table : SameRows.TABLES) {
        assertThat(failuresOf("SELECT * FROM `" + table + "`", expected)).as(table).isPositive();
      }
    }
  }

  private int failuresOf(String query, List<String> expected) {
    int failures = 0;
    boolean timedOut = true;
    for (int call = 1; timedOut; call++) {
      WatchedFileSystem.timeOutAtCall(call);
      try {
        assertThat(hive.rows(query))
            .as("%s, timed out at call %d", query, call)
            .containsExactlyInAnyOrderElementsOf(expected);
      } catch (SQLException failure) {
        assertThat(failure.getMessage()).contains(WatchedFileSystem.TIMEOUT);
        failures++;
      } finally {
        timedOut = WatchedFileSystem.cancelTimeout();
      }
    }
    return failures;
  }
}
