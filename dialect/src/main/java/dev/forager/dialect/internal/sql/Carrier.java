package dev.forager.dialect.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * An ALTER that Hive lacks. It travels as a CHANGE COLUMN of a column that no table has: that needs
 * the same privilege, and fails if the dialect's hook does not take it.
 */
public enum Carrier {
  /** Carries the names of the columns. */
  DROP_COLUMNS,
  /** Carries the column, the type, and whether fields are renamed. */
  SET_DATA_TYPE;

  private String column() {
    return "forager " + name().toLowerCase(Locale.ROOT);
  }

  /** What follows the table's name. */
  String clause(List<String> values) {
    return values.stream()
        .map(value -> Base64.getEncoder().encodeToString(value.getBytes(UTF_8)))
        .collect(
            joining(
                ",",
                "CHANGE COLUMN " + Sql.quoteName(column()) + " carried STRING COMMENT '",
                "'"));
  }

  /** Empty if a CHANGE COLUMN of this column and comment is not this carrier. */
  public Optional<List<String>> valuesIn(String column, String comment) {
    return column.equals(column()) && comment != null
        ? Optional.of(
            Arrays.stream(comment.split(",", -1))
                .map(value -> new String(Base64.getDecoder().decode(value), UTF_8))
                .collect(toList()))
        : Optional.empty();
  }
}
