package dev.forager.cli.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.cli.internal.files.BadRowTally;
import dev.forager.cli.internal.files.Counts;
import dev.forager.cli.internal.files.DataFile;
import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.hive.HiveTypes;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.PropertyNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Defines a table over JSON files from a sample of them, and tries it on that sample. */
final class JsonFiles {
  private static final int MAX_COLUMNS = 2000;

  private final Path location;
  private final Consumer<String> warnings;

  JsonFiles(Path location, Consumer<String> warnings) {
    this.location = location;
    this.warnings = warnings;
  }

  CreateTable definition() throws IOException {
    if (!Files.isDirectory(location) && DataFile.isHidden(location)) {
      throw new IOException("Hadoop hides files whose names start with . or _: rename " + location);
    }
    List<DataFile> files = DataFile.under(location);
    Sample sample = new Sample(files);
    if (sample.files().isEmpty()) {
      throw new IOException(
          "Found no data in "
              + location
              + ". Empty files and names that start with . or _ are left out");
    }
    Map<String, String> properties = new TreeMap<>();
    RootKeys.commonTo(sample.files()).ifPresent(key -> properties.put(PropertyNames.ROOT, key));
    Shape records = observe(sample, properties);
    Partitions partitions = Partitions.of(location, files);
    Names names = new Names(records, partitions.columns());
    Map<String, TypeInfo> columns = new Types(names).fieldsOf(records, 0);
    if (columns.size() > MAX_COLUMNS) {
      throw new IOException(
          "The records have more than "
              + Counts.of(MAX_COLUMNS, "key")
              + ", which look like data rather than columns. Write each entry as a record of its own");
    }
    properties.putAll(names.properties());
    tryOut(sample, columns, properties);
    return new CreateTable(
        "From "
            + Counts.of(records.objects(), "record")
            + " in "
            + sample.files().size()
            + " of "
            + Counts.of(files.size(), "file")
            + "."
            + (properties.containsKey(PropertyNames.ROOT)
                ? " Keys beside the root array are not read."
                : ""),
        columns,
        partitions,
        "STORED AS FORAGER_JSON",
        location,
        properties);
  }

  /** Adds the framing to the properties if the default would lose much more of the text. */
  private static Shape observe(Sample sample, Map<String, String> properties) throws IOException {
    BadRowTally faults = new BadRowTally(message -> {});
    Shape records = sample.shape(properties, faults);
    if (faults.rows() > 0) {
      Map<String, String> spanning = new HashMap<>(properties);
      spanning.put(PropertyNames.FRAMING, "documents");
      BadRowTally spanningFaults = new BadRowTally(message -> {});
      Shape documents = sample.shape(spanning, spanningFaults);
      if (spanningFaults.bytes() < faults.bytes() / 2) {
        properties.putAll(spanning);
        records = documents;
      }
    }
    if (records.members().isEmpty()) {
      throw new IOException(
          Stream.concat(
                  Stream.of(
                      "Found no JSON objects with keys in "
                          + Counts.of(sample.files().size(), "file")),
                  faults.report().stream())
              .collect(joining("\n")));
    }
    return records;
  }

  private void tryOut(Sample sample, Map<String, TypeInfo> columns, Map<String, String> properties)
      throws IOException {
    List<Field> fields =
        columns.entrySet().stream()
            .map(
                column ->
                    new Field(
                        column.getKey(), HiveTypes.toType(column.getValue(), column.getKey())))
            .toList();
    BadRowTally faults = new BadRowTally(warnings);
    sample.read(new JsonTable(fields, new TableProperties(properties)), faults, record -> {});
    if (faults.rows() > 0) {
      warnings.accept(
          "The sample has "
              + Counts.of(faults.rows(), "bad row")
              + ", on which queries will fail. To skip them, SET "
              + PropertyNames.SKIPPING_FLAG
              + "=on.\n"
              + String.join("\n", faults.report()));
    }
  }
}
