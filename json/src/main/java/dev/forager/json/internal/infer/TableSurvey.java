package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonParser;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.JsonTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Reads files as a table would, and compares each record with the columns. The reader says which
 * rows are bad and which columns get values. A second look at each record's text finds the rest,
 * which keeps all of that out of the decoders.
 */
public final class TableSurvey {
  /** Hears of each good row. */
  public interface Listener {
    void advanced(SplitReader reader);
  }

  private final JsonTable table;
  private final JsonScan scan;
  private final BadRowTally badRows;
  private final RecordPlace root;
  private final SurveyedRecord record;
  private final List<DeclaredPart> columns = new ArrayList<>();

  /** The objects that paths lead through, by their own paths. */
  private final Map<RecordPlace, String> holders = new LinkedHashMap<>();

  private long goodRows;

  public TableSurvey(JsonTable table, Consumer<String> warnings) {
    this.table = table;
    scan = new JsonScan(table, Projection.ALL, Filter.ALL_ROWS, QuerySettings.NONE_SET);
    root = new RecordPlace(table.keys());
    record = new SurveyedRecord(table);
    RecordDecoder texts = new RecordDecoder(table, Projection.ALL, 1);
    badRows =
        new BadRowTally(
            warnings, (bytes, from, to) -> compare(texts.plainTextOf(bytes, from, to), true));
    holders.put(root, "$");
    if (table.files().rows() == FileOptions.Rows.ARRAYS) {
      root.takeOnlyListedElements();
    }
    for (Field column : table.columns()) {
      columns.add(new DeclaredPart(column, column.name(), placeOf(columns.size()), table.keys()));
    }
    aliasPositions();
  }

  private RecordPlace placeOf(int column) {
    switch (table.placeOf(column).origin()) {
      case NAME:
      case PATH:
        return follow(
            table.files().rows() == FileOptions.Rows.ARRAYS
                ? table.stepsInArray(column)
                : table.placeOf(column).steps());
      case RECORD:
        return root;
      case SOURCE_TEXT:
      case REST:
        root.takeEveryKey();
        return new RecordPlace(table.keys());
      default:
        return new RecordPlace(table.keys());
    }
  }

  private RecordPlace follow(List<Step> steps) {
    RecordPlace place = root;
    String path = "$";
    for (Step step : steps) {
      holders.putIfAbsent(place, path);
      place = place.at(step);
      path += step.isKey() ? Steps.to(step.key()) : "[" + step.index() + "]";
    }
    return place;
  }

  /**
   * A column is also filled from Hive's own name for its position, and in OpenX's tables from an
   * array.
   */
  private void aliasPositions() {
    for (int i : table.columnsFrom(Origin.NAME, Origin.PATH)) {
      root.alias(Step.toKey("_col" + i), columns.get(i).place);
      if (table.files().rows() == FileOptions.Rows.EITHER
          && table.placeOf(i).origin() == Origin.NAME) {
        root.alias(table.stepsInArray(i).get(0), columns.get(i).place);
      }
    }
  }

  public void read(FileRange file, Listener listener) throws IOException {
    record.file = file.file();
    try (SplitReader reader = scan.open(file, 1, badRows)) {
      List<BooleanSupplier> unfilled =
          IntStream.range(0, columns.size())
              .boxed()
              .flatMap(i -> columns.get(i).watchers(reader.batch().column(i), () -> 1))
              .collect(toList());
      while (reader.read() > 0) {
        goodRows++;
        unfilled.removeIf(BooleanSupplier::getAsBoolean);
        compare(reader.textOfLastRow(), false);
        listener.advanced(reader);
      }
    }
  }

  private void compare(String text, boolean isBad) throws IOException {
    record.number++;
    record.isBad = isBad;
    try (JsonParser json = ObservedValues.JSON.createParser(text)) {
      json.nextToken();
      root.add(json, record);
    }
  }

  public long goodRows() {
    return goodRows;
  }

  public BadRowTally badRows() {
    return badRows;
  }

  /** A new column gets none of the reserved names. */
  public TableDrift drift(Set<String> reservedNames) {
    return new TableDrift(table, columns, holders, reservedNames, goodRows > 0);
  }
}
