package dev.forager.iceberg.evolution.internal;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.sql.Token;
import java.util.List;
import java.util.Optional;
import org.apache.iceberg.types.Types.NestedField;

/** A name as a user wrote it. */
public final class SqlName {
  public final String text;
  final boolean isQuoted;

  SqlName(String text, boolean isQuoted) {
    this.text = text;
    this.isQuoted = isQuoted;
  }

  /** Backticks are Hive's, and so leave the letter case open. */
  public static SqlName of(Token name) {
    return new SqlName(name.content(), name.text.startsWith("\""));
  }

  public static SqlName inAnyCase(String text) {
    return new SqlName(text, false);
  }

  boolean matches(String stored) {
    return isQuoted ? text.equals(stored) : text.equalsIgnoreCase(stored);
  }

  public Optional<NestedField> findIn(List<NestedField> fields) {
    List<NestedField> found =
        fields.stream().filter(field -> matches(field.name())).collect(toList());
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          text
              + " could be "
              + found.get(0).name()
              + " or "
              + found.get(1).name()
              + ": put it in double quotes");
    }
    return found.stream().findFirst();
  }

  @Override
  public String toString() {
    return text;
  }
}
