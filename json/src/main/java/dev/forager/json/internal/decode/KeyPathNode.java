package dev.forager.json.internal.decode;

import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.KeyMapping;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A place in a record, with the decoders that read it and the places that paths reach from it. */
final class KeyPathNode {
  private final DecodingState decoding;
  private final KeyMapping mapping;
  private final String path;
  private final List<Decoder> readers = new ArrayList<>();
  private final Map<String, KeyPathNode> byKey = new LinkedHashMap<>();
  private final NavigableMap<Integer, KeyPathNode> byIndex = new TreeMap<>();

  KeyPathNode(DecodingState decoding, KeyMapping mapping, String path) {
    this.decoding = decoding;
    this.mapping = mapping;
    this.path = path;
  }

  KeyPathNode toKey(String key) {
    return byKey.computeIfAbsent(
        mapping.canonical(key), unused -> new KeyPathNode(decoding, mapping, path));
  }

  KeyPathNode follow(List<Step> steps) {
    KeyPathNode route = this;
    for (Step step : steps) {
      route =
          step.isKey()
              ? route.toKey(step.key())
              : route.byIndex.computeIfAbsent(
                  step.index(), unused -> new KeyPathNode(decoding, mapping, path));
    }
    return route;
  }

  void readWith(Decoder decoder) {
    readers.add(decoder);
  }

  /** The members of the object at this place by canonical key; null where nothing reads one. */
  Map<String, KeyHandler> members() {
    Map<String, KeyHandler> members = new LinkedHashMap<>();
    byKey.forEach(
        (key, route) -> members.put(key, route.isRead() ? new KeyHandler(route.decoder()) : null));
    return members;
  }

  ObjectDecoder objectDecoder() {
    return new ObjectDecoder(decoding, path, mapping, members());
  }

  boolean isRead() {
    return !readers.isEmpty() || !byKey.isEmpty() || !byIndex.isEmpty();
  }

  /** For a place that {@linkplain #isRead is read}. */
  Decoder decoder() {
    List<Decoder> decoders = new ArrayList<>(readers);
    if (!byKey.isEmpty()) {
      decoders.add(objectDecoder());
    }
    if (!byIndex.isEmpty()) {
      Decoder[] elements = new Decoder[byIndex.lastKey() + 1];
      byIndex.forEach((index, route) -> elements[index] = route.decoder());
      decoders.add(new IndexDecoder(decoding, elements));
    }
    return decoders.size() == 1 ? decoders.get(0) : new SharedValueDecoder(decoding, decoders);
  }
}
