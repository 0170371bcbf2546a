package dev.forager.json.internal.filter;

import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.kernel.Kernel;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.JsonTable;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What a reader can use of a query's filter. */
public final class EarlyFilter {
  /** Each takes a search of its own, and more of them would cost as much as parsing. */
  private static final int MOST_TEXTS = 8;

  private final JsonTable table;
  private final Optional<Set<String>> neededTexts;
  private final Optional<RowTest> test;

  public EarlyFilter(JsonTable table, Projection projection, Filter filter) {
    this.table = table;
    Filter used = table.filtersEarly() ? filter : Filter.ALL_ROWS;
    // Rewriting a record can make a text that the file does not hold.
    boolean isReadAsWritten =
        !table.files().isLenient() && table.wrappers() == JsonTable.Wrappers.NONE;
    neededTexts =
        isReadAsWritten
            ? used.translate(new NeededTexts(table)).filter(texts -> texts.size() <= MOST_TEXTS)
            : Optional.empty();
    test = used.translate(new RowTests(table)).filter(any -> sparesColumns(any, projection));
  }

  private boolean sparesColumns(RowTest rowTest, Projection projection) {
    return IntStream.range(0, table.columns().size())
        .anyMatch(i -> projection.reads(i) && !rowTest.columns.contains(i));
  }

  public Optional<LineSieve> newLineSieve() {
    return neededTexts.map(texts -> new LineSieve(texts, Kernel.FASTEST));
  }

  public Optional<RecordSieve> newRecordSieve() {
    return test.map(rowTest -> new RecordSieve(table, rowTest));
  }

  /** Empty for a partition's column, and for any other that is not a value in the record. */
  static Optional<Integer> positionOf(String column, JsonTable table) {
    return table.columnsFrom(Origin.NAME, Origin.PATH).stream()
        .filter(i -> table.columns().get(i).name().equalsIgnoreCase(column))
        .findFirst();
  }
}
