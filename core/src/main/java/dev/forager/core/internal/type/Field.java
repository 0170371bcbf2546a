package dev.forager.core.internal.type;

/** A column, or a field of a struct. */
public final class Field {
  private final String name;
  private final ColumnType type;

  public Field(String name, ColumnType type) {
    this.name = name;
    this.type = type;
  }

  /** The dotted path by which messages name a part of what lies at {@code path}. */
  public static String pathBelow(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }

  public String name() {
    return name;
  }

  public ColumnType type() {
    return type;
  }

  @Override
  public String toString() {
    return name + ":" + type;
  }
}
