package dev.forager.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;

/** What follows a result. */
public class WarningsTest {
  @Test
  public void countsOfManyFilesAreSummedAndOtherWarningsStay() {
    List<String> counts =
        IntStream.rangeClosed(1, 100)
            .mapToObj(n -> "Forager: Skipped " + n + " bad rows (9 bytes) in f" + n)
            .toList();
    String other = "Forager: Skipped a bad JSON record in f1";

    assertThat(Warnings.summarize(Stream.concat(counts.stream(), Stream.of(other)).toList()))
        .hasSize(7)
        .startsWith(counts.get(0))
        .endsWith(
            counts.get(4),
            other,
            "Forager: Skipped 5,050 bad rows in all, in 100 files or splits.");
    assertThat(Warnings.summarize(counts.subList(0, 1))).containsExactly(counts.get(0));
  }
}
