package dev.forager.json.internal.frame;

/** What a step of the framer came to. */
public enum FramingStep {
  ROW,
  /** See {@link RecordFramer#rejection}. */
  BAD_RECORD,
  /** Passed something that is no record, such as a bracket. */
  MOVED_ON,
  NEEDS_INPUT,
  END
}
