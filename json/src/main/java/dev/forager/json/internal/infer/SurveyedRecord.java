package dev.forager.json.internal.infer;

import dev.forager.json.internal.table.JsonTable;
import java.util.function.UnaryOperator;

/** The record that a survey is at. One instance serves them all. */
final class SurveyedRecord {
  /** An observation grows with the keys inside a value, which may all differ. */
  private static final long OBSERVED_CHARACTERS = 32 << 20;

  final UnaryOperator<String> unwrapping;
  String file;
  long number;
  boolean isBad;
  private long observedCharacters;

  SurveyedRecord(JsonTable table) {
    unwrapping = SampleReading.unwrapping(table);
  }

  String unwrap(String embedded) {
    return unwrapping.apply(embedded);
  }

  boolean mayObserveContainer() {
    return observedCharacters < OBSERVED_CHARACTERS;
  }

  void noteObserved(long characters) {
    observedCharacters += characters;
  }
}
