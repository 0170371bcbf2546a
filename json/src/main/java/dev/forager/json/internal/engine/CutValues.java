package dev.forager.json.internal.engine;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;

/** The fractions and the ends of texts that a reader has cut from one split. */
public final class CutValues implements CountedLoss {
  private final String file;
  private final long count;
  private final String lastColumn;

  public CutValues(String file, long count, String lastColumn) {
    this.file = file;
    this.count = count;
    this.lastColumn = lastColumn;
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public String describe(long total) {
    return "Cut the fraction or the end off " + Plurals.of(total, "value");
  }

  @Override
  public String toString() {
    return describe(count)
        + " in "
        + Excerpts.printable(file)
        + ", the last in column "
        + Excerpts.printable(lastColumn)
        + ". Declare a wider type, or set "
        + JsonProperties.ON_CUT
        + "=bad-row to find them.";
  }
}
