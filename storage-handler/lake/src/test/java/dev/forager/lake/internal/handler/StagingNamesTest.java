package dev.forager.lake.internal.handler;

import static java.time.temporal.ChronoUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.Test;

public class StagingNamesTest {
  private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

  private final String name = StagingNames.next(START);

  @Test
  public void anInsertStopsCommittingADayBeforeItsFolderMayBeDeleted() throws Exception {
    StagingNames.checkNotExpired(name, START.plus(7 * 24, HOURS));
    assertThatThrownBy(() -> StagingNames.checkNotExpired(name, START.plus(7 * 24 + 1, HOURS)))
        .hasMessageContaining("more than 7 days");

    assertThat(StagingNames.isAbandoned(name, START.plus(8 * 24, HOURS))).isFalse();
    assertThat(StagingNames.isAbandoned(name, START.plus(8 * 24 + 1, HOURS))).isTrue();
  }

  @Test
  public void otherFoldersAreNeverAbandoned() {
    assertThat(new String[] {"data", ".hive-staging_hive_2020-01-01_1", name + "/..", "x" + name})
        .noneMatch(other -> StagingNames.isAbandoned(other, START.plus(100_000, HOURS)));
  }
}
