package dev.forager.json.internal.infer;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;

import dev.forager.core.internal.property.JsonProperties;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a file has around its records. */
final class Envelope {
  private final Map<String, String> properties = new TreeMap<>();
  private Map<String, ObservedValues> beside = emptyMap();
  private boolean leavesKeysOut;
  private boolean keysItsRecords;
  private Optional<List<String>> header = Optional.empty();

  static Envelope none() {
    return new Envelope();
  }

  static Envelope at(String root) {
    Envelope envelope = new Envelope();
    envelope.properties.put(JsonProperties.ROOT.name(), root);
    return envelope;
  }

  /** Each member of the object at the path is a record. */
  static Envelope ofMembers(String path) {
    Envelope envelope = at(path + ".*");
    envelope.keysItsRecords = true;
    return envelope;
  }

  /** Gives a column to each key of the object that holds the records, except the ones named. */
  Envelope withKeysOf(ObservedValues holder, String... except) {
    beside = new LinkedHashMap<>(holder.members());
    beside.keySet().removeAll(Arrays.asList(except));
    return this;
  }

  Envelope leavingKeysOut(boolean leavesOut) {
    leavesKeysOut = leavesOut;
    return this;
  }

  Envelope ofArrays() {
    return ofArrays(emptyList());
  }

  /** Takes the names of the first elements of each row. */
  Envelope ofArrays(List<String> names) {
    properties.put(JsonProperties.ROWS.name(), "arrays");
    header = Optional.of(names);
    return this;
  }

  Map<String, String> properties() {
    return properties;
  }

  Map<String, ObservedValues> keysBesideRecords() {
    return beside;
  }

  boolean leavesKeysOut() {
    return leavesKeysOut;
  }

  /** Present where rows are arrays. */
  Optional<List<String>> header() {
    return header;
  }

  boolean rootIs(String root) {
    return root.equals(properties.get(JsonProperties.ROOT.name()));
  }

  boolean keysItsRecords() {
    return keysItsRecords;
  }
}
