package dev.forager.json.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.files.FileSelection;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.encode.RowEncoder;
import dev.forager.json.internal.encode.ValueEncoders;
import dev.forager.json.internal.encode.ValueInspector;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.infer.InferredTable;
import dev.forager.json.internal.infer.JsonRecognizer;
import dev.forager.json.internal.infer.TableSurvey;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.LineDecoder;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** A JSON table, as every engine's adapter reads and writes it. */
public final class JsonFormat {
  private final JsonTable table;
  private final FileSelection files;
  private final String location;

  /**
   * Takes the table's columns as a struct.
   *
   * @throws InvalidTableException if the definition is not a valid one
   */
  public JsonFormat(ColumnType row, TableProperties properties) {
    table = new JsonTable(row, properties);
    files = new FileSelection(properties);
    location = properties.text("location").orElse("");
  }

  public ColumnType row() {
    return table.row();
  }

  /** An adapter opens only the files that this takes. */
  public FileSelection files() {
    return files;
  }

  public JsonScan scan(Projection projection, QuerySettings settings) {
    return scan(projection, Filter.ALL_ROWS, settings);
  }

  /**
   * The engine must still apply the filter, since the reader may use as little of it as it likes.
   */
  public JsonScan scan(Projection projection, Filter filter, QuerySettings settings) {
    return new JsonScan(table, projection, filter, settings);
  }

  public LineDecoder lineDecoder(QuerySettings settings) {
    if (!files.takesAll()) {
      throw new InvalidTableException(
          "A SerDe alone cannot leave files out for "
              + files.property()
              + ": use STORED AS FORAGER_JSON");
    }
    return new LineDecoder(table, settings);
  }

  public RowEncoder rowEncoder(ValueInspector rows) {
    Optional<String> refusal = files.refusalToWrite(location);
    if (refusal.isPresent()) {
      throw new InvalidTableException(refusal.get());
    }
    return new RowEncoder(table, rows);
  }

  /**
   * Encodes single values as a table without properties would. The subject names them in a refusal.
   */
  public static Function<Object, ByteBuilder> valueEncoder(
      ColumnType type, ValueInspector values, String subject) {
    JsonTable.checkHasJsonForm(type, subject);
    return ValueEncoders.textOf(
        new JsonTable(ColumnType.struct(Collections.emptyList()), TableProperties.NONE),
        type,
        values);
  }

  /** Proposes a table for whole files, with none of the reserved names. */
  public static InferredTable infer(
      List<FileRange> files, Set<String> reservedNames, Consumer<String> warnings)
      throws IOException {
    return new InferredTable(files, reservedNames, warnings);
  }

  /** Finds the bad rows of whole files, and where the columns and the records differ. */
  public TableSurvey survey(Consumer<String> warnings) {
    return new TableSurvey(table, warnings);
  }

  /** False for a file whose start shows that it is something else. */
  public static boolean mayBeJson(FileRange file) {
    return JsonRecognizer.mayBeJson(file);
  }

  /**
   * False for a file whose name alone shows that it cannot be split. Other files are split without
   * being opened, and their readers work out whether the first of them has to read it all.
   */
  public static boolean maySplit(String fileName) {
    return Codec.ofFileName(fileName).map(Codec.BZIP2::equals).orElse(true);
  }
}
