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
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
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
  private static final Pattern NON_FINITE = Pattern.compile("NaN|-?Infinity");

  /**
   * An object with so many is a map, whose values share one type. So further keys need no
   * observation of their own.
   */
  private static final int MAX_KEYS = 5000;

  /** DECIMAL stands for any number, and STRUCT for any object. */
  private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);

  /** Of values that a column of another kind reads too: {@code {}}, {@code []} and NaN. */
  private final Set<Kind> kindsOfBlanks = EnumSet.noneOf(Kind.class);

  private final ObservedNumbers numbers = new ObservedNumbers();
  private final ObservedTimes times = new ObservedTimes();
  private final Map<String, ObservedValues> members = new LinkedHashMap<>();
  private ObservedValues elements;
  private long values;
  private long objects;
  private long strings;
  private boolean hasCaseTwins;
  private Optional<Kind> declared = Optional.empty();
  private Optional<String> timeFormat = Optional.empty();

  private final UnaryOperator<String> unwrap;

  ObservedValues() {
    this(UnaryOperator.identity());
  }

  /** Takes what removes type wrappers from the JSON inside a string. */
  ObservedValues(UnaryOperator<String> unwrap) {
    this.unwrap = unwrap;
  }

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

  /** Takes the value at the parser's current token. */
  void add(JsonParser json) throws IOException {
    add(json, 0);
  }

  /** Takes an array as the object that has its elements under the given keys. */
  void addRow(String text, IntFunction<String> keys) throws IOException {
    values++;
    objects++;
    try (JsonParser json = JSON.createParser(text)) {
      json.nextToken();
      for (int i = 0; json.nextToken() != JsonToken.END_ARRAY; i++) {
        member(keys.apply(i)).add(json, 1);
      }
    }
  }

  void addString(String text) {
    values++;
    addText(text);
  }

  private void add(JsonParser json, int depth) throws IOException {
    values++;
    JsonToken token = json.currentToken();
    if (token.isStructStart()) {
      addContainer(json, depth);
    } else if (token.isNumeric()) {
      (json.getText().equals("NaN") ? kindsOfBlanks : kinds).add(Kind.DECIMAL);
      numbers.add(json.getText());
      times.add(json.getText());
    } else if (token.isBoolean()) {
      kinds.add(Kind.BOOLEAN);
    } else if (token == JsonToken.VALUE_STRING) {
      strings++;
      if (isContainer(json.getText())) {
        try (JsonParser embedded = JSON.createParser(unwrap.apply(json.getText()))) {
          embedded.nextToken();
          addContainer(embedded, depth);
        }
      } else {
        addText(json.getText());
      }
    }
  }

  static boolean isContainer(String text) {
    if (!text.startsWith("{") && !text.startsWith("[")) {
      return false;
    }
    try (JsonParser json = JSON.createParser(text)) {
      json.nextToken();
      json.skipChildren();
      return json.nextToken() == null;
    } catch (IOException malformed) {
      return false;
    }
  }

  private void addContainer(JsonParser json, int depth) throws IOException {
    if (depth > TypeChooser.MAX_DEPTH) {
      kinds.add(Kind.STRING);
      json.skipChildren();
    } else if (json.isExpectedStartObjectToken()) {
      addObject(json, depth);
    } else {
      kindsOfBlanks.add(Kind.ARRAY);
      while (json.nextToken() != JsonToken.END_ARRAY) {
        kinds.add(Kind.ARRAY);
        elements().add(json, depth + 1);
      }
    }
  }

  private void addObject(JsonParser json, int depth) throws IOException {
    kindsOfBlanks.add(Kind.STRUCT);
    objects++;
    Map<String, String> spellings = new HashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      kinds.add(Kind.STRUCT);
      hasCaseTwins |= !key.equals(spellings.getOrDefault(KeyMapping.lowerCase(key), key));
      spellings.put(KeyMapping.lowerCase(key), key);
      json.nextToken();
      member(key).add(json, depth + 1);
    }
  }

  /** An empty string reads as NULL in a column of any other type. */
  private void addText(String text) {
    if (text.isEmpty()) {
      return;
    }
    times.add(text);
    if (kinds.contains(Kind.STRING)) {
      return;
    }
    if (NON_FINITE.matcher(text).matches()) {
      kinds.add(Kind.DECIMAL);
      numbers.add(text);
    } else {
      kinds.add(kindOf(text));
    }
  }

  private static Kind kindOf(String text) {
    Matcher date = YEAR_FIRST.matcher(text);
    boolean isYearFirst = date.matches();
    byte[] bytes = Arrays.copyOf(text.getBytes(UTF_8), text.length() + JsonScanner.PADDING);
    if (!(isYearFirst || text.startsWith("/Date("))
        || new TimeParser(Collections.emptyList()).parse(bytes, 0, text.length()) != null) {
      return Kind.STRING;
    }
    return isYearFirst && date.group(2).isEmpty() ? Kind.DATE : Kind.TIMESTAMP;
  }

  void declareText() {
    declared = Optional.of(Kind.STRING);
  }

  /** Says that numbers here are epoch times of our days, whose size shows their unit. */
  void declareEpoch() {
    if (kind() == Kind.DECIMAL) {
      declared = Optional.of(Kind.TIMESTAMP);
    }
  }

  /** Says that numbers here count the given unit since 1970. */
  void declareCount(Kind time, String unit) {
    if (kind() == Kind.DECIMAL || hasOnlyNulls()) {
      declared = Optional.of(time);
      timeFormat = Optional.of(unit);
    }
  }

  private void addAll(ObservedValues other) {
    kinds.addAll(other.kinds);
    kindsOfBlanks.addAll(other.kindsOfBlanks);
    numbers.addAll(other.numbers);
    times.addAll(other.times);
    other.members.forEach((key, observed) -> member(key).addAll(observed));
    if (other.elements != null) {
      elements().addAll(other.elements);
    }
    values += other.values;
    objects += other.objects;
    strings += other.strings;
    hasCaseTwins |= other.hasCaseTwins;
  }

  private ObservedValues member(String key) {
    return members.size() < MAX_KEYS
        ? members.computeIfAbsent(key, added -> new ObservedValues(unwrap))
        : members.getOrDefault(key, members.values().iterator().next());
  }

  /** STRING if there were values of kinds that conflict, or only nulls. */
  Kind kind() {
    return declared.orElseGet(this::observedKind);
  }

  private Kind observedKind() {
    boolean hasArrays = kindsOfBlanks.contains(Kind.ARRAY);
    boolean hasContainers = hasArrays || kindsOfBlanks.contains(Kind.STRUCT);
    if (kinds.isEmpty()) {
      return hasContainers
          ? (hasArrays ? Kind.ARRAY : Kind.STRUCT)
          : (kindsOfBlanks.isEmpty() ? Kind.STRING : Kind.DECIMAL);
    }
    Kind kind =
        kinds.equals(EnumSet.of(Kind.DATE, Kind.TIMESTAMP))
            ? Kind.TIMESTAMP
            : kinds.size() == 1 ? kinds.iterator().next() : Kind.STRING;
    return hasContainers && kind != Kind.ARRAY && kind != Kind.STRUCT ? Kind.STRING : kind;
  }

  /** How to read as times what is so far read as numbers or text. */
  Optional<String> timeHint(String name, String path) {
    return declared.isPresent()
            || !kindsOfBlanks.isEmpty()
            || !EnumSet.of(Kind.DECIMAL, Kind.STRING).containsAll(kinds)
        ? Optional.empty()
        : times.hint(name, path);
  }

  Optional<String> timeFormat() {
    return timeFormat;
  }

  /** The values under a key, which are none if it has not been seen. */
  ObservedValues at(String key) {
    return members.getOrDefault(key, new ObservedValues());
  }

  boolean has(String... keys) {
    return members.keySet().containsAll(Arrays.asList(keys));
  }

  boolean hasOnly(String... keys) {
    return has(keys) && members.size() == keys.length;
  }

  boolean alwaysHas(String key) {
    return has(key) && at(key).values >= objects;
  }

  ObservedNumbers numbers() {
    return numbers;
  }

  Map<String, ObservedValues> members() {
    return members;
  }

  ObservedValues elements() {
    if (elements == null) {
      elements = new ObservedValues(unwrap);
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

  long strings() {
    return strings;
  }

  /** Whether one object had two keys that differ in letter case alone. */
  boolean hasCaseTwins() {
    return hasCaseTwins;
  }

  boolean hasOnlyNulls() {
    return kinds.isEmpty() && kindsOfBlanks.isEmpty();
  }
}
