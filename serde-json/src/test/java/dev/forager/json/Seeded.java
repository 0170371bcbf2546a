package dev.forager.json;

import static org.quicktheories.QuickTheory.qt;

import java.util.Random;
import java.util.function.Consumer;
import org.quicktheories.generators.SourceDSL;

/** Runs a property on generators with fixed seeds. A failure names the seed that repeats it. */
final class Seeded {
  private Seeded() {}

  static void forAll(int examples, Consumer<Random> property) {
    qt().withFixedSeed(20_250_521)
        .withExamples(examples)
        .withShrinkCycles(0)
        .forAll(SourceDSL.longs().all())
        .checkAssert(seed -> property.accept(new Random(seed)));
  }

  @SafeVarargs
  static <T> T oneOf(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
