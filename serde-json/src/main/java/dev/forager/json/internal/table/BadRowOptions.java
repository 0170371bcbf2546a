package dev.forager.json.internal.table;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** What a table asks to be done with its bad rows. */
public final class BadRowOptions {
  /** The table's side of the decision to skip. */
  public enum Skipping {
    UNSET,
    FLEXIBLE,
    RIGID
  }

  private static final String COLUMN_TYPE =
      "struct<file:string,offset:bigint,reason:string,text:string>";

  private final Skipping skipping;
  private final long maxDropped;
  private final OptionalInt column;

  BadRowOptions(TableProperties properties, List<Field> columns) {
    Skipping fallback =
        properties.flag(PropertyNames.IGNORE_MALFORMED, false) ? Skipping.FLEXIBLE : Skipping.UNSET;
    skipping =
        properties
            .choice(PropertyNames.SKIPPING, "flexible", "rigid")
            .map(mode -> Skipping.valueOf(mode.toUpperCase(Locale.ROOT)))
            .orElse(fallback);
    maxDropped = properties.number(PropertyNames.MAX_BAD_ROWS, 0, Long.MAX_VALUE, Long.MAX_VALUE);
    column = findColumn(properties, columns);
    if (column.isPresent() && skipping == Skipping.RIGID) {
      throw new InvalidTableException(
          PropertyNames.BAD_ROWS_COLUMN
              + " keeps bad rows, so it cannot be combined with "
              + PropertyNames.SKIPPING
              + "=rigid, which drops them");
    }
  }

  private static OptionalInt findColumn(TableProperties properties, List<Field> columns) {
    Optional<String> name = properties.text(PropertyNames.BAD_ROWS_COLUMN);
    if (!name.isPresent()) {
      return OptionalInt.empty();
    }
    for (int i = 0; i < columns.size(); i++) {
      Field column = columns.get(i);
      if (column.name().equalsIgnoreCase(name.get().trim())
          && column.type().toString().equalsIgnoreCase(COLUMN_TYPE)) {
        return OptionalInt.of(i);
      }
    }
    throw properties.invalid(
        PropertyNames.BAD_ROWS_COLUMN, "the name of a column of type " + COLUMN_TYPE);
  }

  public Skipping skipping() {
    return skipping;
  }

  public long maxDropped() {
    return maxDropped;
  }

  /** The position of the column that keeps bad rows. */
  public OptionalInt column() {
    return column;
  }

  public boolean isColumn(int position) {
    return column.isPresent() && column.getAsInt() == position;
  }
}
