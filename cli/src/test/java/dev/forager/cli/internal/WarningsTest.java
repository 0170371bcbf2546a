package dev.forager.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.cli.internal.Warnings.Warning;
import dev.forager.json.internal.engine.CutValues;
import dev.forager.json.internal.engine.SkippedRows;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;

/** What follows a result. */
public class WarningsTest {
  @Test
  public void countsOfManyFilesAreSummedAndOtherWarningsStay() {
    List<Warning> counts =
        IntStream.rangeClosed(1, 100)
            .mapToObj(n -> new SkippedRows("f" + n, n, 9))
            .map(skipped -> new Warning("Forager: " + skipped, Optional.of(skipped)))
            .toList();
    Warning other =
        new Warning(
            "Forager: Skipped 7 bad rows, says the text of a record in f1", Optional.empty());

    assertThat(Warnings.summarize(Stream.concat(counts.stream(), Stream.of(other)).toList()))
        .hasSize(7)
        .startsWith(counts.get(0).text())
        .endsWith(
            counts.get(4).text(),
            other.text(),
            "Forager: Skipped 5,050 bad rows in all, in 100 files or splits.");
    assertThat(Warnings.summarize(counts.subList(0, 1))).containsExactly(counts.get(0).text());
    Warning cut = new Warning("Forager: cut", Optional.of(new CutValues("f", 2, "n")));
    assertThat(Warnings.summarize(List.of(cut, counts.get(0), cut)))
        .hasSize(4)
        .endsWith(
            "Forager: Cut the fraction or the end off 4 values in all, in 2 files or splits.");
  }
}
