package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.text.Plurals;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The columns and properties that a sample of JSON files suggests, tried on that sample. */
public final class InferredTable {
  private static final int MAX_COLUMNS = 2000;

  private final FileSample sample;
  private final Map<String, String> properties = new TreeMap<>();
  private final ObservedValues records;
  private final ColumnType row;

  /** Takes files that are not empty. */
  public InferredTable(List<FileRange> files, Set<String> reservedNames, Consumer<String> warnings)
      throws IOException {
    sample = new FileSample(files);
    RootKeyDetector.commonTo(sample.files())
        .ifPresent(key -> properties.put(JsonProperties.ROOT.name(), key));
    records = observe();
    ColumnNamer names = new ColumnNamer(records, reservedNames);
    row = new TypeChooser(names).structOf(records, 0);
    if (row.fields().size() > MAX_COLUMNS) {
      throw new IOException(
          "The records have more than "
              + Plurals.of(MAX_COLUMNS, "key")
              + ", which look like data rather than columns. Write each entry as a record of its own");
    }
    properties.putAll(names.properties());
    tryOut(warnings);
  }

  /** Adds the framing to the properties if the default would lose much more of the text. */
  private ObservedValues observe() throws IOException {
    BadRowTally faults = new BadRowTally(message -> {});
    ObservedValues observed = sample.observe(new TableProperties(properties), faults);
    if (faults.rows() > 0) {
      BadRowTally spanningFaults = new BadRowTally(message -> {});
      ObservedValues documents =
          sample.observe(
              new TableProperties(properties).with(JsonProperties.FRAMING.name(), "documents"),
              spanningFaults);
      if (spanningFaults.bytes() < faults.bytes() / 2) {
        properties.put(JsonProperties.FRAMING.name(), "documents");
        observed = documents;
      }
    }
    if (observed.members().isEmpty()) {
      throw new IOException(
          Stream.concat(
                  Stream.of(
                      "Found no JSON objects with keys in " + Plurals.of(sampledFiles(), "file")),
                  faults.report().stream())
              .collect(joining("\n")));
    }
    return observed;
  }

  private void tryOut(Consumer<String> warnings) throws IOException {
    BadRowTally faults = new BadRowTally(warnings);
    sample.read(new JsonTable(row, new TableProperties(properties)), faults, record -> {});
    if (faults.rows() > 0) {
      warnings.accept(
          "The sample has "
              + Plurals.of(faults.rows(), "bad row")
              + ", on which queries will fail. To skip them, SET "
              + Settings.SKIPPING
              + "=on.\n"
              + String.join("\n", faults.report()));
    }
  }

  public ColumnType row() {
    return row;
  }

  public Map<String, String> properties() {
    return properties;
  }

  public long sampledRecords() {
    return records.objects();
  }

  public int sampledFiles() {
    return sample.files().size();
  }
}
