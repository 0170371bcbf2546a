package dev.forager.json.internal.infer;

import com.fasterxml.jackson.core.JsonParser;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.text.Plurals;
import java.io.IOException;

/** A key that no column or field takes, and its values. */
final class UntakenKey {
  final String key;

  /** As a path spells it. */
  final String step;

  final ObservedValues values;
  private final String firstFile;
  private long records;
  private long lastRecord;

  UntakenKey(String key, String step, SurveyedRecord first) {
    this.key = key;
    this.step = step;
    values = new ObservedValues(first.unwrapping);
    firstFile = first.file;
  }

  void add(JsonParser json, SurveyedRecord record) throws IOException {
    records += record.number == lastRecord ? 0 : 1;
    lastRecord = record.number;
    if (json.currentToken().isScalarValue()) {
      values.add(json);
    } else if (record.mayObserveContainer() || records == 1) {
      long start = json.currentLocation().getCharOffset();
      values.add(json);
      record.noteObserved(json.currentLocation().getCharOffset() - start);
    } else {
      json.skipChildren();
    }
  }

  /** Takes the path of what holds it. */
  String describe(String holder) {
    return Excerpts.printable(holder.isEmpty() ? key : holder + step)
        + ": in "
        + Plurals.of(records, "record")
        + ", first in "
        + Excerpts.printable(firstFile);
  }
}
