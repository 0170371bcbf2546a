package dev.forager.iceberg.evolution.internal;

import java.util.Set;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types.NestedField;

/** A type as a user wrote it. Its field ids only tell its own fields apart. */
public final class StatedType {
  private final Type type;
  private final Set<Integer> quoted;

  /** Takes the ids of the fields whose names were quoted. */
  public StatedType(Type type, Set<Integer> quoted) {
    this.type = type;
    this.quoted = quoted;
  }

  public Type type() {
    return type;
  }

  SqlName nameOf(NestedField field) {
    return new SqlName(field.name(), quoted.contains(field.fieldId()));
  }
}
