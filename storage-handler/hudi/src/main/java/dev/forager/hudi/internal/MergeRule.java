package dev.forager.hudi.internal;

import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;

/**
 * Which of two versions of a record stands, as the Hudi that wrote the table would compact them.
 */
final class MergeRule implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String orderingField;
  private final boolean byEventTime;
  private final boolean beforeVersion8;

  /**
   * Before version 8 the ordering field decides among logs even where any log beats the base file.
   */
  MergeRule(String orderingField, boolean byEventTime, boolean beforeVersion8) {
    this.orderingField = orderingField;
    this.byEventTime = byEventTime;
    this.beforeVersion8 = beforeVersion8;
  }

  Optional<String> orderingField() {
    return Optional.ofNullable(orderingField);
  }

  boolean baseMayWin() {
    return byEventTime && orderingField != null;
  }

  /** Takes null if the key had no earlier change. */
  Change merge(Change earlier, Change later) {
    boolean deletesOutright = later.isDeletion() && (later.ordering == null || beforeVersion8);
    if (earlier == null) {
      return deletesOutright ? later.overBase() : later;
    }
    boolean earlierCounts = !(earlier.isDeletion() && beforeVersion8);
    if (earlierCounts && isAfter(earlier.ordering, later.ordering)) {
      return earlier;
    }
    return deletesOutright || earlier.isOverBase ? later.overBase() : later;
  }

  boolean baseWins(Serializable baseOrdering, Change change) {
    return baseMayWin() && !change.isOverBase && isAfter(baseOrdering, change.ordering);
  }

  /** A tie goes to the later write, and so do values that cannot be compared. */
  private static boolean isAfter(Serializable left, Serializable right) {
    if (left instanceof Double || left instanceof Float) {
      return right instanceof Number
          && Double.compare(((Number) left).doubleValue(), ((Number) right).doubleValue()) > 0;
    }
    if (left instanceof Long || left instanceof BigDecimal) {
      return (right instanceof Long || right instanceof BigDecimal)
          && new BigDecimal(left.toString()).compareTo(new BigDecimal(right.toString())) > 0;
    }
    return isAfter(left, right, String.class)
        || isAfter(left, right, Instant.class)
        || isAfter(left, right, Boolean.class)
        || (left instanceof LocalDate
            && right instanceof LocalDate
            && ((LocalDate) left).isAfter((LocalDate) right));
  }

  private static <C extends Comparable<C>> boolean isAfter(
      Serializable left, Serializable right, Class<C> type) {
    return type.isInstance(left)
        && type.isInstance(right)
        && type.cast(left).compareTo(type.cast(right)) > 0;
  }
}
