package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.KeyMapping;
import dev.forager.json.internal.value.TimeParser;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What has been seen at one place in the records. */
final class ObservedValues {
  /** Forager's decoder has applied its own limits already. */
  static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private static final Pattern YEAR_FIRST = Pattern.compile("(?s)\\d{4}([-/])\\d\\d\\1\\d\\d(.*)");

  /**
   * An object with so many is a map, whose values share one type. So further keys need no
   * observation of their own.
   */
  private static final int MAX_KEYS = 5000;

  /** DECIMAL stands for any number, and STRUCT for any object. */
  private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);

  private final ObservedNumbers numbers = new ObservedNumbers();
  private final Map<String, ObservedValues> members = new LinkedHashMap<>();
  private ObservedValues elements;
  private long values;
  private long objects;
  private boolean hasCaseTwins;

  static ObservedValues unionOf(Collection<ObservedValues> observations) {
    ObservedValues union = new ObservedValues();
    observations.forEach(union::addAll);
    return union;
  }

  void add(String text) throws IOException {
    try (JsonParser json = JSON.createParser(text)) {
      json.nextToken();
      add(json, 0);
    }
  }

  private void add(JsonParser json, int depth) throws IOException {
    values++;
    if (depth > TypeChooser.MAX_DEPTH && json.currentToken().isStructStart()) {
      kinds.add(Kind.STRING);
      json.skipChildren();
      return;
    }
    JsonToken token = json.currentToken();
    if (token == JsonToken.START_OBJECT) {
      addObject(json, depth);
    } else if (token == JsonToken.START_ARRAY) {
      kinds.add(Kind.ARRAY);
      while (json.nextToken() != JsonToken.END_ARRAY) {
        elements().add(json, depth + 1);
      }
    } else if (token.isNumeric()) {
      kinds.add(Kind.DECIMAL);
      numbers.add(json.getText());
    } else if (token.isBoolean()) {
      kinds.add(Kind.BOOLEAN);
    } else if (token == JsonToken.VALUE_STRING
        && json.getTextLength() > 0
        && !kinds.contains(Kind.STRING)) {
      // An empty string reads as NULL in a column of any other type.
      kinds.add(kindOf(json.getText()));
    }
  }

  private void addObject(JsonParser json, int depth) throws IOException {
    kinds.add(Kind.STRUCT);
    objects++;
    Map<String, String> spellings = new HashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      hasCaseTwins |= !key.equals(spellings.getOrDefault(KeyMapping.lowerCase(key), key));
      spellings.put(KeyMapping.lowerCase(key), key);
      json.nextToken();
      member(key).add(json, depth + 1);
    }
  }

  private static Kind kindOf(String text) {
    Matcher date = YEAR_FIRST.matcher(text);
    byte[] bytes = Arrays.copyOf(text.getBytes(UTF_8), text.length() + JsonScanner.PADDING);
    if (!date.matches()
        || new TimeParser(Collections.emptyList()).parse(bytes, 0, text.length()) != null) {
      return Kind.STRING;
    }
    return date.group(2).isEmpty() ? Kind.DATE : Kind.TIMESTAMP;
  }

  private void addAll(ObservedValues other) {
    kinds.addAll(other.kinds);
    numbers.addAll(other.numbers);
    other.members.forEach((key, observed) -> member(key).addAll(observed));
    if (other.elements != null) {
      elements().addAll(other.elements);
    }
    values += other.values;
    objects += other.objects;
    hasCaseTwins |= other.hasCaseTwins;
  }

  private ObservedValues member(String key) {
    return members.size() < MAX_KEYS
        ? members.computeIfAbsent(key, added -> new ObservedValues())
        : members.getOrDefault(key, members.values().iterator().next());
  }

  /** STRING if there were values of kinds that conflict, or only nulls. */
  Kind kind() {
    if (kinds.equals(EnumSet.of(Kind.DATE, Kind.TIMESTAMP))) {
      return Kind.TIMESTAMP;
    }
    return kinds.size() == 1 ? kinds.iterator().next() : Kind.STRING;
  }

  ObservedNumbers numbers() {
    return numbers;
  }

  Map<String, ObservedValues> members() {
    return members;
  }

  ObservedValues elements() {
    if (elements == null) {
      elements = new ObservedValues();
    }
    return elements;
  }

  /** These values and all below it. */
  Stream<ObservedValues> all() {
    return Stream.concat(
        Stream.of(this),
        Stream.concat(Stream.of(elements).filter(Objects::nonNull), members.values().stream())
            .flatMap(ObservedValues::all));
  }

  long values() {
    return values;
  }

  long objects() {
    return objects;
  }

  /** Whether one object had two keys that differ in letter case alone. */
  boolean hasCaseTwins() {
    return hasCaseTwins;
  }

  boolean hasOnlyNulls() {
    return kinds.isEmpty();
  }
}
