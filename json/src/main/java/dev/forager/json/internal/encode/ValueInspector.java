package dev.forager.json.internal.encode;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Takes an engine's values of one type apart. No value that it gets is null. */
public interface ValueInspector {
  /** For a struct's field, an array's element, or a map's key or value. */
  ValueInspector part(int position);

  /** The fields of a struct, or the elements of an array. */
  List<?> itemsOf(Object value);

  Map<?, ?> entriesOf(Object map);

  /** For a type that is not nested. */
  Consumer<Object> writingTo(JsonWriter writer);
}
