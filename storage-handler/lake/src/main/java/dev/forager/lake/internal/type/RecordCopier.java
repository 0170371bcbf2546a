package dev.forager.lake.internal.type;

import dev.forager.core.internal.column.ColumnWriter;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Copies a library's records into columns, where its arrays and maps are the JDK's.
 *
 * @param <T> the format's class for types
 */
public abstract class RecordCopier<T> {
  /** Takes a field that is stored. Null if the record has no value for it. */
  protected abstract Object fieldOf(Object record, ColumnMatch<T> field);

  protected abstract void copyPrimitive(
      Object value, StoredType<T> type, ColumnWriter writer, int row);

  public final void copyField(Object record, ColumnMatch<T> field, ColumnWriter writer, int row) {
    if (field.isStored()) {
      copy(fieldOf(record, field), field, writer, row);
    }
  }

  private void copy(Object value, ColumnMatch<T> match, ColumnWriter writer, int row) {
    if (value == null) {
      return;
    }
    List<ColumnMatch<T>> parts = match.parts();
    if (parts.isEmpty()) {
      copyPrimitive(value, match.stored(), writer, row);
      return;
    }
    writer.start(row);
    if (value instanceof Map) {
      ((Map<?, ?>) value)
          .forEach((key, entry) -> copyEntry(parts, writer, writer.addEntry(row), key, entry));
    } else if (value instanceof Collection) {
      ((Collection<?>) value)
          .forEach(element -> copyEntry(parts, writer, writer.addEntry(row), element));
    } else {
      for (int i = 0; i < parts.size(); i++) {
        copyField(value, parts.get(i), writer.parts().get(i), row);
      }
    }
  }

  private void copyEntry(
      List<ColumnMatch<T>> parts, ColumnWriter writer, int entry, Object... values) {
    for (int i = 0; i < values.length; i++) {
      copy(values[i], parts.get(i), writer.parts().get(i), entry);
    }
  }
}
