package dev.forager.core.internal.scan;

/** A test of one column. None but {@link #IS_NULL} passes a NULL. */
public enum Comparison {
  IN,
  NOT_IN,
  LESS,
  LESS_OR_EQUAL,
  GREATER,
  GREATER_OR_EQUAL,
  IS_NULL,
  IS_NOT_NULL;

  public Comparison negated() {
    switch (this) {
      case IN:
        return NOT_IN;
      case NOT_IN:
        return IN;
      case LESS:
        return GREATER_OR_EQUAL;
      case LESS_OR_EQUAL:
        return GREATER;
      case GREATER:
        return LESS_OR_EQUAL;
      case GREATER_OR_EQUAL:
        return LESS;
      case IS_NULL:
        return IS_NOT_NULL;
      default:
        return IS_NULL;
    }
  }

  /** The same test with its sides swapped. */
  public Comparison mirrored() {
    switch (this) {
      case LESS:
        return GREATER;
      case LESS_OR_EQUAL:
        return GREATER_OR_EQUAL;
      case GREATER:
        return LESS;
      case GREATER_OR_EQUAL:
        return LESS_OR_EQUAL;
      default:
        return this;
    }
  }
}
