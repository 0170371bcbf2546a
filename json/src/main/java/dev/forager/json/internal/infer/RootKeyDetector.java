package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.source.SplitText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Recognises files that are one object around an array of records, as exports and API answers are.
 */
final class RootKeyDetector {
  private static final List<String> USUAL =
      Arrays.asList("records", "features", "data", "results", "rows", "value");

  /** An array of this size is no part of a record. */
  private static final long HUGE_BYTES = 1 << 20;

  /** What a file says: its root, and the keys under which it has no records. */
  private static final class Vote {
    final Optional<String> root;
    final Set<String> empty;

    Vote(Optional<String> root, Set<String> empty) {
      this.root = root;
      this.empty = empty;
    }
  }

  private static final Vote NO_WRAPPER = new Vote(Optional.empty(), Collections.emptySet());

  private RootKeyDetector() {}

  static Optional<String> commonTo(List<FileRange> files) throws IOException {
    List<Vote> votes = new ArrayList<>();
    for (FileRange file : files) {
      try (SplitText text = SplitText.ofStart(file, UTF_8);
          JsonParser json = ObservedValues.JSON.createParser(text.stream())) {
        votes.add(json.nextToken() == JsonToken.START_OBJECT ? vote(json) : NO_WRAPPER);
      } catch (IOException e) {
        // The sample meets the same fault, and reports it with its place.
        votes.add(NO_WRAPPER);
      }
    }
    return votes.stream()
        .map(vote -> vote.root.orElse(null))
        .filter(Objects::nonNull)
        .findFirst()
        .filter(
            key ->
                votes.stream()
                    .allMatch(
                        vote -> vote.root.equals(Optional.of(key)) || vote.empty.contains(key)));
  }

  private static Vote vote(JsonParser json) throws IOException {
    Map<String, Long> sizes = new HashMap<>();
    Set<String> empty = new HashSet<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      if (json.nextToken() != JsonToken.START_ARRAY) {
        json.skipChildren();
        continue;
      }
      long start = offset(json);
      boolean allObjects = true;
      empty.add(key);
      while (json.nextToken() != JsonToken.END_ARRAY) {
        empty.remove(key);
        allObjects &= json.isExpectedStartObjectToken();
        json.skipChildren();
        if (allObjects && offset(json) - start > HUGE_BYTES) {
          return new Vote(Optional.of(key), empty);
        }
      }
      if (allObjects && !empty.contains(key)) {
        sizes.put(key, offset(json) - start);
      }
    }
    long total = offset(json);
    return json.nextToken() != null
        ? NO_WRAPPER
        : new Vote(
            sizes.keySet().stream()
                .filter(
                    key ->
                        sizes.get(key)
                            > total * (USUAL.contains(key.toLowerCase(Locale.ROOT)) ? 0.5 : 0.9))
                .findFirst(),
            empty);
  }

  private static long offset(JsonParser json) {
    return json.currentLocation().getByteOffset();
  }
}
