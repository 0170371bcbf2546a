package dev.forager.json.internal.spark;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.json.internal.encode.JsonWriter;
import dev.forager.json.internal.encode.ValueInspector;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Shows the encoder values that Spark has made for {@link SparkInspectors#FOR_WRITING}. */
final class SparkValueInspector implements ValueInspector {
  private final ValueInspector hive;
  private final ColumnType type;
  private final SparkTimes times;

  SparkValueInspector(ValueInspector hive, ColumnType type, SparkTimes times) {
    this.hive = hive;
    this.type = type;
    this.times = times;
  }

  @Override
  public ValueInspector part(int position) {
    return new SparkValueInspector(hive.part(position), type.fields().get(position).type(), times);
  }

  @Override
  public List<?> itemsOf(Object value) {
    return hive.itemsOf(value);
  }

  @Override
  public Map<?, ?> entriesOf(Object map) {
    return hive.entriesOf(map);
  }

  @Override
  public Consumer<Object> writingTo(JsonWriter writer) {
    switch (type.kind()) {
      case DATE:
        return days -> writer.writeDate((Integer) days);
      case TIMESTAMP:
        return micros -> times.write((Long) micros, writer);
      default:
        return hive.writingTo(writer);
    }
  }
}
