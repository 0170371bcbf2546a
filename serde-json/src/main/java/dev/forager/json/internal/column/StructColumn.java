package dev.forager.json.internal.column;

/** Structs, as one column a field. The fields of a NULL struct are NULL. */
public final class StructColumn extends Column {
  public final Column[] fields;

  StructColumn(Column[] fields) {
    this.fields = fields;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    for (Column field : fields) {
      field.resize(capacity);
    }
  }

  @Override
  public void reset() {
    super.reset();
    for (Column field : fields) {
      field.reset();
    }
  }

  @Override
  public void clear(int row) {
    if (!isNull[row]) {
      super.clear(row);
      for (Column field : fields) {
        field.clear(row);
      }
    }
  }
}
