package dev.forager.json.internal.hive;

import dev.forager.json.internal.column.Column;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shows row 0 of decoded columns as Hive's Writables, which are reused from row to row. */
public final class WritableRow {
  private final IntFunction<List<?>> struct;

  /** Takes null for each column that is not read. */
  public WritableRow(HiveTable table, IntFunction<Column> columns) {
    struct =
        Writables.ofFields(
            table.types(),
            IntStream.range(0, table.types().size()).mapToObj(columns).toArray(Column[]::new));
  }

  public List<?> get() {
    return struct.apply(0);
  }
}
