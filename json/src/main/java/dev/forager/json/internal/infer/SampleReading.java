package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.KeyMapping;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** What the reader finds in a sample under one set of properties. */
final class SampleReading {
  final Map<String, String> properties;
  final ObservedValues records;
  final BadRowTally faults = new BadRowTally(message -> {});

  private final FileSample sample;
  private final Optional<List<String>> header;
  private final List<String> keysOfElements = new ArrayList<>();
  private final Set<String> takenKeys = new HashSet<>();

  /** The header is present where rows are arrays. */
  SampleReading(FileSample sample, Map<String, String> properties, Optional<List<String>> header)
      throws IOException {
    this.sample = sample;
    this.properties = properties;
    this.header = header;
    JsonTable table = FileSample.withoutColumns(properties);
    records = new ObservedValues(unwrapping(table));
    sample.read(
        table,
        faults,
        header.isPresent() ? row -> records.addRow(row, this::keyOfElement) : records::add);
  }

  /** What removes type wrappers from the JSON inside a string. */
  static UnaryOperator<String> unwrapping(JsonTable table) {
    if (table.wrappers() == JsonTable.Wrappers.NONE) {
      return UnaryOperator.identity();
    }
    RecordDecoder decoder = new RecordDecoder(table, Projection.ALL, 1);
    return text -> {
      byte[] bytes = text.getBytes(UTF_8);
      return decoder.plainTextOf(
          Arrays.copyOf(bytes, bytes.length + JsonScanner.PADDING), 0, bytes.length);
    };
  }

  SampleReading with(Property<?> property, String value) throws IOException {
    Map<String, String> changed = new TreeMap<>(properties);
    changed.put(property.name(), value);
    return new SampleReading(sample, changed, header);
  }

  /** No two are alike in any case, since columns that were joined would shift the later ones. */
  private String keyOfElement(int position) {
    List<String> names = header.get();
    for (int i = keysOfElements.size(); i <= position; i++) {
      String key = i < names.size() ? names.get(i) : "col" + (i + 1);
      while (!takenKeys.add(KeyMapping.lowerCase(key))) {
        key += "_" + (i + 1);
      }
      keysOfElements.add(key);
    }
    return keysOfElements.get(position);
  }
}
