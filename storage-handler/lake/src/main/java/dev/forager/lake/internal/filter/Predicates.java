package dev.forager.lake.internal.filter;

import dev.forager.lake.internal.type.Match;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * Builds a format's predicates.
 *
 * @param <T> the format's class for types
 * @param <P> its class for predicates
 */
public interface Predicates<T, P> {
  /**
   * A test of a top-level column, or empty if the format cannot be trusted with it. The literals
   * are {@link PlainValues} that the stored type holds exactly.
   */
  Optional<P> test(Match<T> column, Comparison comparison, List<Serializable> literals);

  P and(P left, P right);

  P or(P left, P right);
}
