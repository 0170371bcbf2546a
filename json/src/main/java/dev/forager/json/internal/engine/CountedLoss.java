package dev.forager.json.internal.engine;

/** What a reader has left out of one split, in a form that can be summed over many. */
public interface CountedLoss {
  long count();

  /** The start of a sentence about so many losses of this kind. */
  String describe(long total);
}
