package dev.forager.itests;

import java.util.Map;
import org.junit.Rule;
import org.junit.Test;

public class StatementsIT {
  /** With no wait between them, the client's polls often fall between a failure and its cause. */
  @Rule
  public final Hive hive =
      new Hive(Server.PLAIN, Map.of("hive.server2.long.polling.timeout", "0ms"));

  @Test
  public void everyFailureHasItsCause() {
    for (int i = 0; i < 100; i++) {
      hive.expectFailure("SELECT * FROM absent", "Table not found 'absent'");
    }
  }
}
