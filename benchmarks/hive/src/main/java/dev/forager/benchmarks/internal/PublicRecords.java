package dev.forager.benchmarks.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Draws records at random from the public data sets that {@code benchmarks/run} has fetched. */
final class PublicRecords {
  private static final ObjectMapper JSON = new ObjectMapper();

  private PublicRecords() {}

  /** The example payloads of GitHub's webhooks, from the Octokit project. */
  static Supplier<String> webhooks() throws IOException {
    List<String> payloads = new ArrayList<>();
    for (JsonNode kind : read("api.github.com/index.json")) {
      kind.get("examples").forEach(payload -> payloads.add(payload.toString()));
    }
    return drawFrom(payloads);
  }

  /** A week of the U.S. Geological Survey's feed, from vega-datasets. */
  static Supplier<String> earthquakes() throws IOException {
    List<String> features = new ArrayList<>();
    read("data/earthquakes.json").get("features").forEach(each -> features.add(each.toString()));
    return drawFrom(features);
  }

  private static JsonNode read(String file) throws IOException {
    return JSON.readTree(Shape.folder().resolve("public/package").resolve(file).toFile());
  }

  private static Supplier<String> drawFrom(List<String> records) {
    Random random = new Random(20_250_521);
    return () -> records.get(random.nextInt(records.size()));
  }
}
