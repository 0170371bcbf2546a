package dev.forager.json.internal.table;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.type.Field;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What a table asks to be done with its bad rows. */
public final class BadRowOptions {

  private static final String COLUMN_TYPE =
      "struct<file:string,offset:bigint,reason:string,text:string>";

  private final boolean isRigid;
  private final boolean isFlexible;
  private final long maxDropped;
  private final OptionalInt column;

  BadRowOptions(TableProperties properties, List<Field> columns) {
    Optional<String> skipping = JsonProperties.SKIPPING.find(properties);
    isRigid = skipping.equals(Optional.of("rigid"));
    isFlexible = JsonProperties.IGNORE_MALFORMED.get(properties) || skipping.isPresent();
    maxDropped = JsonProperties.MAX_BAD_ROWS.find(properties).orElse(Long.MAX_VALUE);
    column = findColumn(properties, columns);
    if (column.isPresent() && isRigid) {
      throw new InvalidTableException(
          JsonProperties.BAD_ROWS_COLUMN
              + " keeps bad rows, so it cannot be combined with "
              + JsonProperties.SKIPPING
              + "=rigid, which drops them");
    }
  }

  private static OptionalInt findColumn(TableProperties properties, List<Field> columns) {
    Optional<String> name = JsonProperties.BAD_ROWS_COLUMN.find(properties);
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
    throw JsonProperties.BAD_ROWS_COLUMN.invalidIn(
        properties, "the name of a column of type " + COLUMN_TYPE);
  }

  /** Weighs the table's wish against the session's flag, which may be null or anything at all. */
  public boolean skips(String flag) {
    String setting = flag == null ? "" : flag.trim();
    return isRigid
        || setting.equalsIgnoreCase("on")
        || (isFlexible && !setting.equalsIgnoreCase("off"));
  }

  boolean areKeptOrCapped() {
    return column.isPresent() || maxDropped < Long.MAX_VALUE;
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
