package dev.forager.iceberg.evolution;

import dev.forager.iceberg.evolution.internal.SchemaChanges;
import dev.forager.iceberg.evolution.internal.SchemaChanges.Mode;
import dev.forager.iceberg.evolution.internal.TypeParser;
import java.util.List;
import org.apache.iceberg.Table;

/**
 * The changes that give a column of an Iceberg table a new type. Planning changes nothing, and
 * committing rewrites no data.
 *
 * <pre>{@code
 * TypeEvolution.plan(table, "address", "OBJECT(zip long, lines ARRAY(string))").commit();
 * }</pre>
 *
 * <p>Names match in any letter case, unless they stand in double quotes.
 */
public final class TypeEvolution {
  private final SchemaChanges changes;

  private TypeEvolution(Table table, String column, String newType, Mode mode) {
    changes = new SchemaChanges(table, mode);
    changes.evolveColumn(TypeParser.name(column), TypeParser.type(newType));
  }

  /**
   * Plans to widen types, and to reorder, add and drop keys. Keys are paired by name.
   *
   * @throws IllegalArgumentException if the column cannot get that type
   */
  public static TypeEvolution plan(Table table, String column, String newType) {
    return new TypeEvolution(table, column, newType, Mode.BY_NAME);
  }

  /**
   * Plans to rename keys, which keep their field ids. Keys are paired by position.
   *
   * @throws IllegalArgumentException if anything but names differs, or a key cannot be renamed
   */
  public static TypeEvolution planRename(Table table, String column, String newType) {
    return new TypeEvolution(table, column, newType, Mode.BY_POSITION);
  }

  /** A line for each change, for people to read. Empty if the column has the type already. */
  public List<String> changes() {
    return changes.descriptions();
  }

  /**
   * Makes all the changes in one commit.
   *
   * @throws org.apache.iceberg.exceptions.CommitFailedException if the table has changed since the
   *     plan
   */
  public void commit() {
    changes.commit();
  }
}
