package dev.forager.json.internal.encode;

import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.table.JsonTable;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Builds the functions that write an engine's values as JSON. */
public final class ValueEncoders {
  private final JsonTable table;
  private final JsonWriter writer;
  private final ByteBuilder out;

  ValueEncoders(JsonTable table, JsonWriter writer) {
    this.table = table;
    this.writer = writer;
    out = writer.out();
  }

  /** Gives the text of a value, or of null, in a buffer that the next call reuses. */
  public static Function<Object, ByteBuilder> textOf(
      JsonTable table, ColumnType type, ValueInspector inspector) {
    return textOf(table, new JsonWriter(table), type, inspector);
  }

  /** The same for one of the table's columns. */
  static Function<Object, ByteBuilder> textOf(
      JsonTable table, Field column, ValueInspector inspector) {
    return textOf(table, new JsonWriter(table).within(column.name()), column.type(), inspector);
  }

  private static Function<Object, ByteBuilder> textOf(
      JsonTable table, JsonWriter writer, ColumnType type, ValueInspector inspector) {
    Consumer<Object> encoder = new ValueEncoders(table, writer).nullable(type, inspector);
    return value -> {
      writer.out().setLength(0);
      encoder.accept(value);
      return writer.out();
    };
  }

  private Consumer<Object> nullable(ColumnType type, ValueInspector inspector) {
    Consumer<Object> encoder = notNull(type, inspector);
    return value -> {
      if (value == null) {
        writer.writeNull();
      } else {
        encoder.accept(value);
      }
    };
  }

  private Consumer<Object> notNull(ColumnType type, ValueInspector inspector) {
    switch (type.kind()) {
      case ARRAY:
        return array(type, inspector);
      case MAP:
        return map(type, inspector);
      case STRUCT:
        return object(type, inspector, position -> true);
      default:
        return inspector.writingTo(writer);
    }
  }

  private Consumer<Object> array(ColumnType type, ValueInspector inspector) {
    Consumer<Object> element = nullable(type.part(0), inspector.part(0));
    return value -> {
      int start = out.length();
      for (Object next : inspector.itemsOf(value)) {
        out.append(',');
        element.accept(next);
      }
      enclose(start, '[', ']');
    };
  }

  private Consumer<Object> map(ColumnType type, ValueInspector inspector) {
    Consumer<Object> keys = notNull(type.part(0), inspector.part(0));
    Consumer<Object> values = nullable(type.part(1), inspector.part(1));
    return value -> {
      int start = out.length();
      for (Map.Entry<?, ?> entry : inspector.entriesOf(value).entrySet()) {
        if (entry.getKey() == null) {
          throw new UnwritableException("a map has a NULL key");
        }
        out.append(',');
        int key = out.length();
        keys.accept(entry.getKey());
        writer.endKey(key);
        values.accept(entry.getValue());
      }
      enclose(start, '{', '}');
    };
  }

  /** Writes the chosen fields of a struct or row. */
  Consumer<Object> object(ColumnType struct, ValueInspector inspector, IntPredicate isWritten) {
    FieldEncoder[] fields =
        IntStream.range(0, struct.fields().size())
            .filter(isWritten)
            .mapToObj(i -> new FieldEncoder(struct.fields().get(i), i, inspector.part(i)))
            .toArray(FieldEncoder[]::new);
    return value -> {
      int start = out.length();
      List<?> values = inspector.itemsOf(value);
      for (FieldEncoder field : fields) {
        field.write(field.position < values.size() ? values.get(field.position) : null);
      }
      enclose(start, '{', '}');
    };
  }

  /** Each item was written behind a comma; the first of those becomes the opening bracket. */
  private void enclose(int start, char open, char close) {
    if (out.length() == start) {
      out.append(open);
    } else {
      out.bytes()[start] = (byte) open;
    }
    out.append(close);
  }

  private final class FieldEncoder {
    private final String name;
    private final int position;
    private final ByteBuilder commaAndKey = new ByteBuilder();
    private final Consumer<Object> encoder;

    FieldEncoder(Field field, int position, ValueInspector inspector) {
      this.position = position;
      name = field.name();
      commaAndKey.append(',');
      commaAndKey.append(writer.keyText(table.keys().keyOf(name)));
      encoder = new ValueEncoders(table, writer.within(name)).notNull(field.type(), inspector);
    }

    void write(Object value) {
      if (value != null) {
        out.append(commaAndKey);
        try {
          encoder.accept(value);
        } catch (UnwritableException e) {
          throw e.within(name);
        }
      } else if (table.writesNulls()) {
        out.append(commaAndKey);
        writer.writeNull();
      }
    }
  }
}
