package dev.forager.cli.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.KeyMapping;
import dev.forager.json.internal.value.TimeParser;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What has been seen at one place in the records. */
final class Shape {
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
   * An object with so many is a map, whose values share one type. So further keys need no shapes of
   * their own.
   */
  private static final int MAX_KEYS = 5000;

  enum Kind {
    BOOLEAN,
    NUMBER,
    DATE,
    TIMESTAMP,
    TEXT,
    ARRAY,
    OBJECT
  }

  private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
  private final Numbers numbers = new Numbers();
  private final Map<String, Shape> members = new LinkedHashMap<>();
  private Shape elements;
  private long values;
  private long objects;
  private boolean hasCaseTwins;

  static Shape unionOf(Collection<Shape> shapes) {
    Shape union = new Shape();
    shapes.forEach(union::addAll);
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
    if (depth > Types.MAX_DEPTH && json.currentToken().isStructStart()) {
      kinds.add(Kind.TEXT);
      json.skipChildren();
      return;
    }
    switch (json.currentToken()) {
      case START_OBJECT -> addObject(json, depth);
      case START_ARRAY -> {
        kinds.add(Kind.ARRAY);
        while (json.nextToken() != JsonToken.END_ARRAY) {
          elements().add(json, depth + 1);
        }
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
        kinds.add(Kind.NUMBER);
        numbers.add(json.getText());
      }
      case VALUE_TRUE, VALUE_FALSE -> kinds.add(Kind.BOOLEAN);
      case VALUE_STRING -> {
        // An empty string reads as NULL in a column of any other type.
        if (json.getTextLength() > 0 && !kinds.contains(Kind.TEXT)) {
          kinds.add(kindOf(json.getText()));
        }
      }
      default -> {}
    }
  }

  private void addObject(JsonParser json, int depth) throws IOException {
    kinds.add(Kind.OBJECT);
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
    if (!date.matches() || new TimeParser(List.of()).parse(bytes, 0, text.length()) != null) {
      return Kind.TEXT;
    }
    return date.group(2).isEmpty() ? Kind.DATE : Kind.TIMESTAMP;
  }

  private void addAll(Shape other) {
    kinds.addAll(other.kinds);
    numbers.addAll(other.numbers);
    other.members.forEach((key, shape) -> member(key).addAll(shape));
    if (other.elements != null) {
      elements().addAll(other.elements);
    }
    values += other.values;
    objects += other.objects;
    hasCaseTwins |= other.hasCaseTwins;
  }

  private Shape member(String key) {
    return members.size() < MAX_KEYS
        ? members.computeIfAbsent(key, added -> new Shape())
        : members.getOrDefault(key, members.values().iterator().next());
  }

  /** TEXT if there were values of kinds that conflict, or only nulls. */
  Kind kind() {
    if (kinds.equals(Set.of(Kind.DATE, Kind.TIMESTAMP))) {
      return Kind.TIMESTAMP;
    }
    return kinds.size() == 1 ? kinds.iterator().next() : Kind.TEXT;
  }

  Numbers numbers() {
    return numbers;
  }

  Map<String, Shape> members() {
    return members;
  }

  Shape elements() {
    if (elements == null) {
      elements = new Shape();
    }
    return elements;
  }

  /** This shape and all below it. */
  Stream<Shape> all() {
    return Stream.concat(
        Stream.of(this),
        Stream.concat(Stream.ofNullable(elements), members.values().stream()).flatMap(Shape::all));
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
