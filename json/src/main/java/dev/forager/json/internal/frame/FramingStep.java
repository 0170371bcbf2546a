package dev.forager.json.internal.frame;

/** What a step of the framer came to. */
public enum FramingStep {
  ROW,
  /** See {@link RecordFramer#rejection}. */
  BAD_RECORD,
  /** Passed something that gives no row, such as a bracket or a record that a filter rules out. */
  MOVED_ON,
  NEEDS_INPUT,
  END
}
