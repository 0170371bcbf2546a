package dev.forager.json.internal.table;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.json.internal.table.JsonPath.Step;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where in a document its records lie. */
public final class RootPath {
  public static final int NO_STEP = -1;

  private final List<Step> steps;
  private final boolean isPlainKey;

  RootPath(String text, TableProperties properties) {
    isPlainKey = !text.startsWith("$.") && !text.startsWith("$[");
    steps =
        (isPlainKey
                ? Optional.of(Collections.singletonList(Step.toKey(text)))
                : JsonPath.parse(text.trim()))
            .filter(parsed -> !text.isEmpty())
            .orElseThrow(
                () ->
                    JsonProperties.ROOT.invalidIn(
                        properties,
                        "the top-level key that holds the records, or a path such as $.hits.hits, $.groups[*].hosts or $.users.*"));
  }

  public List<Step> steps() {
    return steps;
  }

  /** A plain key needs an array, where a path would take an object for a record. */
  public boolean isPlainKey() {
    return isPlainKey;
  }

  /** The step that is taken in the object that {@code ^} stands for. */
  public int holderStep() {
    return lastStep(Step::isKey);
  }

  /** The step whose keys {@code ~} stands for. */
  public int memberStep() {
    return lastStep(step -> step.entersObject() && step.isWildcard());
  }

  public boolean endsInWildcard() {
    return steps.get(steps.size() - 1).isWildcard();
  }

  private int lastStep(Predicate<Step> test) {
    return IntStream.range(0, steps.size())
        .filter(i -> test.test(steps.get(i)))
        .max()
        .orElse(NO_STEP);
  }
}
