package dev.forager.json.internal.infer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.KeyMapping;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A place in the records that a table reads, and what has been met there that it does not take. */
final class RecordPlace {
  private static final int MOST_UNTAKEN_KEYS = 2000;

  private final KeyMapping keys;
  private final Map<String, RecordPlace> byKey = new LinkedHashMap<>();
  private final Map<Integer, RecordPlace> byIndex = new TreeMap<>();
  private final Map<String, UntakenKey> untaken = new LinkedHashMap<>();
  private final List<ObservedCuts> cuts = new ArrayList<>();
  private RecordPlace elements;
  private RecordPlace mapValues;
  private boolean takesEveryKey;
  private boolean takesOnlyListedElements;
  private boolean wasMet;
  private boolean hadValueInBadRow;

  RecordPlace(KeyMapping keys) {
    this.keys = keys;
  }

  RecordPlace at(Step step) {
    return step.isKey()
        ? byKey.computeIfAbsent(keys.canonical(step.key()), key -> new RecordPlace(keys))
        : byIndex.computeIfAbsent(step.index(), index -> new RecordPlace(keys));
  }

  void alias(Step step, RecordPlace place) {
    if (step.isKey()) {
      byKey.putIfAbsent(step.key(), place);
    } else {
      byIndex.putIfAbsent(step.index(), place);
    }
  }

  RecordPlace elements() {
    elements = elements == null ? new RecordPlace(keys) : elements;
    return elements;
  }

  RecordPlace mapValues() {
    takeEveryKey();
    mapValues = mapValues == null ? new RecordPlace(keys) : mapValues;
    return mapValues;
  }

  void takeEveryKey() {
    takesEveryKey = true;
  }

  /** For a row that is an array, whose further elements are like keys without a column. */
  void takeOnlyListedElements() {
    takesOnlyListedElements = true;
  }

  void watch(ObservedCuts column) {
    cuts.add(column);
  }

  /** Takes the value at the parser's token, in the forms in which the decoders would take it. */
  void add(JsonParser json, SurveyedRecord record) throws IOException {
    JsonToken token = json.currentToken();
    wasMet = true;
    if (token == JsonToken.VALUE_NULL) {
      return;
    }
    hadValueInBadRow |= record.isBad;
    if (token.isScalarValue()) {
      addScalar(json, record);
    } else if (token == JsonToken.START_ARRAY && (elements != null || !byIndex.isEmpty())) {
      addElements(json, record);
    } else if (token == JsonToken.START_OBJECT && readsObjects()) {
      addMembers(json, record);
    } else if (elements != null) {
      elements.add(json, record);
    } else {
      json.skipChildren();
    }
  }

  private boolean readsObjects() {
    return !byKey.isEmpty() || mapValues != null;
  }

  private void addScalar(JsonParser json, SurveyedRecord record) throws IOException {
    for (ObservedCuts column : cuts) {
      column.add(json, record);
    }
    boolean readsContainers = readsObjects() || elements != null || !byIndex.isEmpty();
    if (readsContainers && ObservedValues.isContainer(json.getText().trim())) {
      try (JsonParser embedded =
          ObservedValues.JSON.createParser(record.unwrap(json.getText().trim()))) {
        embedded.nextToken();
        add(embedded, record);
      }
    } else if (elements != null) {
      elements.add(json, record);
    }
  }

  private void addElements(JsonParser json, SurveyedRecord record) throws IOException {
    for (int index = 0; json.nextToken() != JsonToken.END_ARRAY; index++) {
      if (takesOnlyListedElements && !byIndex.containsKey(index)) {
        addUntaken("[" + index + "]", "col" + (index + 1), json, record);
      } else {
        addTo(byIndex.get(index), elements, json, record);
      }
    }
  }

  private void addMembers(JsonParser json, SurveyedRecord record) throws IOException {
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      json.nextToken();
      RecordPlace member = byKey.get(key);
      member = member != null || byKey.isEmpty() ? member : byKey.get(keys.canonical(key));
      if (member == null && !takesEveryKey) {
        addUntaken(keys.canonical(key), key, json, record);
      } else {
        addTo(member, mapValues, json, record);
      }
    }
  }

  /** Where a path picks one of an array's or a map's values, the whole one comes first. */
  private static void addTo(
      RecordPlace picked, RecordPlace whole, JsonParser json, SurveyedRecord record)
      throws IOException {
    if (picked != null && whole != null) {
      picked.wasMet = true;
    }
    if (whole != null || picked != null) {
      (whole != null ? whole : picked).add(json, record);
    } else {
      json.skipChildren();
    }
  }

  private void addUntaken(String identity, String key, JsonParser json, SurveyedRecord record)
      throws IOException {
    if (untaken.size() < MOST_UNTAKEN_KEYS || untaken.containsKey(identity)) {
      untaken
          .computeIfAbsent(
              identity,
              first ->
                  new UntakenKey(key, takesOnlyListedElements ? identity : Steps.to(key), record))
          .add(json, record);
    } else {
      json.skipChildren();
    }
  }

  Collection<UntakenKey> untaken() {
    return untaken.values();
  }

  boolean wasMet() {
    return wasMet;
  }

  boolean hadValueInBadRow() {
    return hadValueInBadRow;
  }
}
