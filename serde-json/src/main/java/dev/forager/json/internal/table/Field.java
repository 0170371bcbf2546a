package dev.forager.json.internal.table;

/** A column, or a field of a struct. */
public final class Field {
  private final String name;
  private final Type type;

  public Field(String name, Type type) {
    this.name = name;
    this.type = type;
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  @Override
  public String toString() {
    return name + ":" + type;
  }
}
