package dev.forager.itests;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * A line of json-cases.jsonl or producer-cases.jsonl: model-written inputs, after public bug
 * reports, with their right results. With {@code bad}, the rows are those left when skipping is on.
 * With {@code fails}, not even skipping helps.
 */
public record JsonCase(
    String id,
    String columns,
    Map<String, String> properties,
    String input,
    String encoding,
    String file,
    boolean gzip,
    Map<String, String> others,
    String select,
    List<List<String>> rows,
    int bad,
    List<String> error,
    List<String> fails) {
  public JsonCase {
    properties = Objects.requireNonNullElse(properties, Map.of());
    encoding = Objects.requireNonNullElse(encoding, "utf-8").replace("latin-1", "latin1");
    file = Objects.requireNonNullElse(file, "data.json");
    others = Objects.requireNonNullElse(others, Map.of());
    select = Objects.requireNonNullElse(select, "*");
    error = Objects.requireNonNullElse(error, List.of());
  }

  static List<JsonCase> all() throws IOException {
    List<JsonCase> cases = new ArrayList<>();
    for (String name : List.of("/json-cases.jsonl", "/producer-cases.jsonl")) {
      new ObjectMapper()
          .readerFor(JsonCase.class)
          .<JsonCase>readValues(JsonCase.class.getResource(name))
          .readAll(cases);
    }
    return cases;
  }

  String table() {
    return id.replaceAll("\\W", "_");
  }

  String query() {
    return "SELECT " + select + " FROM " + table();
  }

  /** Names and values in turn. */
  String[] flatProperties() {
    return properties.entrySet().stream()
        .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
        .toArray(String[]::new);
  }

  boolean needsSkipping() {
    return bad > 0 || fails != null;
  }

  /** What the query's error says, with skipping on if it {@code fails}, and else with it off. */
  String[] message() {
    return Stream.concat(Stream.of(file), Objects.requireNonNullElse(fails, error).stream())
        .toArray(String[]::new);
  }

  void writeFiles(Hive hive) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = gzip ? new GZIPOutputStream(bytes) : bytes) {
      out.write(input.getBytes(encoding));
    }
    hive.write(table() + "/" + file, bytes.toByteArray());
    for (Map.Entry<String, String> other : others.entrySet()) {
      hive.write(table() + "/" + other.getKey(), other.getValue().getBytes(UTF_8));
    }
  }

  @Override
  public String toString() {
    return id;
  }
}
