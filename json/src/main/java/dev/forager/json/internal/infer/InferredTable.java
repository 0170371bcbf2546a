package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.text.Plurals;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The columns and properties that a sample of JSON files suggests, tried on that sample. */
public final class InferredTable {
  private static final int MAX_COLUMNS = 2000;

  private final FileSample sample;
  private final Envelope envelope;
  private final Map<String, String> properties = new TreeMap<>();
  private final ObservedValues records;
  private final ColumnType row;
  private final List<String> hints;

  /** Takes files that are not empty. */
  public InferredTable(List<FileRange> files, Set<String> reservedNames, Consumer<String> warnings)
      throws IOException {
    sample = new FileSample(files);
    FileOpenings openings = new FileOpenings(sample.files());
    Optional<PrefixFields> prefix = PrefixFields.commonTo(openings.lineStarts());
    envelope = prefix.isPresent() ? Envelope.none() : EnvelopeDetector.of(sample.files(), openings);
    Map<String, String> layout = new TreeMap<>(envelope.properties());
    prefix.ifPresent(fields -> layout.put(JsonProperties.LINE_PREFIX.name(), fields.regex()));
    SampleReading reading = improved(new SampleReading(sample, layout, envelope.header()));
    records = reading.records;
    properties.putAll(reading.properties);
    requireKeys(reading.faults);
    KnownRecords.complete(records, envelope, connectSchema(warnings));
    TableColumns columns = new TableColumns(records, envelope, prefix, reservedNames);
    row = columns.row();
    hints = columns.hints();
    if (row.fields().size() > MAX_COLUMNS) {
      throw new IOException(
          "The records have more than "
              + Plurals.of(MAX_COLUMNS, "key")
              + ", which look like data rather than columns. Write each entry as a record of its own");
    }
    properties.putAll(columns.properties());
    properties.put(JsonProperties.ON_CUT.name(), "bad-row");
    tryOut(warnings);
    warnOfColumnsAsKeys(warnings);
  }

  /** Tries the properties that cure bad rows, and then takes off any type wrappers. */
  private static SampleReading improved(SampleReading first) throws IOException {
    SampleReading best = inBetterFraming(first);
    if (best.faults.rows() > 0) {
      try {
        best = better(best, inBetterFraming(first.with(JsonProperties.SYNTAX, "lenient")), 1);
      } catch (IOException unclosedComment) {
        // Strict syntax has read the same bytes, so it stands.
      }
    }
    Optional<String> store = WrapperDetector.storeOf(best.records);
    return store.isPresent() ? best.with(JsonProperties.WRAPPERS, store.get()) : best;
  }

  /** Files of documents cannot be split, so that framing has to save much of the text. */
  private static SampleReading inBetterFraming(SampleReading reading) throws IOException {
    return reading.faults.rows() == 0
            || reading.properties.containsKey(JsonProperties.LINE_PREFIX.name())
        ? reading
        : better(reading, reading.with(JsonProperties.FRAMING, "documents"), 2);
  }

  private static SampleReading better(SampleReading old, SampleReading tried, int factor) {
    return tried.faults.bytes() < old.faults.bytes() / factor ? tried : old;
  }

  private void requireKeys(BadRowTally faults) throws IOException {
    if (records.members().isEmpty()) {
      throw new IOException(
          Stream.concat(
                  Stream.of(
                      "Found no JSON objects with keys in " + Plurals.of(sampledFiles(), "file")),
                  faults.report().stream())
              .collect(joining("\n")));
    }
  }

  private ConnectSchema connectSchema(Consumer<String> warnings) throws IOException {
    ConnectSchema schema = new ConnectSchema();
    if (envelope.rootIs(EnvelopeDetector.CONNECT_PAYLOAD)) {
      Map<String, String> ofMessages = new TreeMap<>(properties);
      ofMessages.remove(JsonProperties.ROOT.name());
      sample.read(
          FileSample.withoutColumns(ofMessages), new BadRowTally(message -> {}), schema::add);
    }
    if (schema.hasEncodedDecimals()) {
      warnings.accept(
          "The schema has decimals that are written as Base64, and they stay text. To get numbers, have the connector use decimal.handling.mode=string, or its converter decimal.format=NUMERIC.");
    }
    return schema;
  }

  private void warnOfColumnsAsKeys(Consumer<String> warnings) {
    if (records.objects() == sampledFiles()
        && row.fields().size() > 1
        && records.members().values().stream().noneMatch(map -> map.members().isEmpty())
        && row.fields().stream().allMatch(column -> column.type().is(Kind.MAP))) {
      warnings.accept(
          "Each file is one row of maps. If pandas wrote it with its default orient='columns', use orient='records' to get a row for each of its rows.");
    }
  }

  private void tryOut(Consumer<String> warnings) throws IOException {
    BadRowTally faults = new BadRowTally(warnings);
    sample.read(new JsonTable(row, new TableProperties(properties)), faults, record -> {});
    if (areTombstones(faults)) {
      properties.put(JsonProperties.SKIPPING.name(), "flexible");
      warnings.accept(
          "The sample has "
              + Plurals.of(faults.rows(), "tombstone")
              + " written as a bare null, which is no record. So the table skips bad rows, and queries count them.");
    } else if (faults.rows() > 0) {
      warnings.accept(
          "The sample has "
              + Plurals.of(faults.rows(), "bad row")
              + ", on which queries will fail. To skip them, SET "
              + Settings.SKIPPING
              + "=on.\n"
              + String.join("\n", faults.report()));
    }
  }

  private boolean areTombstones(BadRowTally faults) {
    return KnownRecords.isDebeziums(records)
        && faults.rows() > 0
        && faults.bytes() == faults.rows() * "null".length();
  }

  public ColumnType row() {
    return row;
  }

  public Map<String, String> properties() {
    return properties;
  }

  /** Changes that the user may want, but that the values alone cannot justify. */
  public List<String> hints() {
    return hints;
  }

  /** Whether the documents have keys around the records that no column reads. */
  public boolean leavesKeysOut() {
    return envelope.leavesKeysOut();
  }

  public long sampledRecords() {
    return records.objects();
  }

  public int sampledFiles() {
    return sample.files().size();
  }
}
