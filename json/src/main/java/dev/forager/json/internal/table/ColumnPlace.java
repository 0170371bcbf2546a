package dev.forager.json.internal.table;

import dev.forager.json.internal.table.JsonPath.Step;
import java.util.Arrays;
import java.util.List;

/** Where a column's value lies. */
public final class ColumnPlace {
  /** What the steps start from. */
  public enum Origin {
    /** The record, under the column's own or mapped key, or at the column's position. */
    NAME,
    /** The record, by a path of one step or more. */
    PATH,
    /** The record itself, for a struct, map or array. */
    RECORD,
    /** The record as the file spells it. */
    SOURCE_TEXT,
    /** The keys of the record that no other column takes. */
    REST,
    /** The object that holds the records. */
    HOLDER,
    /** The key under which the record was found, in an array. */
    MEMBER_KEY,
    /** The named groups of the line's prefix, as an array. */
    LINE_PREFIX,
    BAD_ROWS
  }

  private final Origin origin;
  private final List<Step> steps;

  ColumnPlace(Origin origin, List<Step> steps) {
    this.origin = origin;
    this.steps = steps;
  }

  ColumnPlace(Origin origin, Step... steps) {
    this(origin, Arrays.asList(steps));
  }

  public Origin origin() {
    return origin;
  }

  public List<Step> steps() {
    return steps;
  }
}
