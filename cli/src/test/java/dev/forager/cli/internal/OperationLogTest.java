package dev.forager.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.engine.SkippedRows;
import java.util.List;
import org.junit.Test;

public class OperationLogTest {
  private static List<String> printed(String... log) {
    return Warnings.summarize(OperationLog.warningsIn(List.of(log)));
  }

  @Test
  public void theCountsOfFilesAreSummed() {
    String first = "Forager: " + new SkippedRows("a", 1200, 5);
    String second = "Forager: " + new SkippedRows("b", 1, 5);
    String cut = "Forager: " + new CutValues("a", 1200, "n");

    assertThat(
            printed(
                "INFO  : Compiling command(queryId=q): SELECT 'Forager: no warning'",
                "WARN  : " + first,
                "2025-05-01T09:30:00,000  WARN [thread] SessionState: " + second,
                "WARN  : " + cut,
                "WARN  : " + cut,
                "INFO  :    BAD_ROWS_SKIPPED: 1201"))
        .containsExactly(
            first,
            second,
            cut,
            cut,
            "Forager: Skipped 1,201 bad rows in all, in 2 files or splits.",
            "Forager: Cut the fraction or the end off 2,400 values in all, in 2 files or splits.");
  }

  @Test
  public void aClusterTellsThroughItsCounters() {
    assertThat(printed("INFO  :    BAD_ROWS_SKIPPED: 3", "INFO  :    VALUES_CUT: 0"))
        .containsExactly("Forager: Skipped 3 bad rows. The tasks' logs name the files.");
  }
}
