package dev.forager.benchmarks.internal;

import dev.forager.core.internal.type.Field;
import io.trino.filesystem.local.LocalInputFile;
import io.trino.hive.formats.line.Column;
import io.trino.hive.formats.line.LineBuffer;
import io.trino.hive.formats.line.LineDeserializer;
import io.trino.hive.formats.line.LineReader;
import io.trino.hive.formats.line.json.JsonDeserializerFactory;
import io.trino.hive.formats.line.openxjson.OpenXJsonDeserializerFactory;
import io.trino.hive.formats.line.text.TextLineReaderFactory;
import io.trino.spi.Page;
import io.trino.spi.PageBuilder;
import io.trino.spi.type.ArrayType;
import io.trino.spi.type.BigintType;
import io.trino.spi.type.BooleanType;
import io.trino.spi.type.DateType;
import io.trino.spi.type.DecimalType;
import io.trino.spi.type.DoubleType;
import io.trino.spi.type.IntegerType;
import io.trino.spi.type.MapType;
import io.trino.spi.type.RowType;
import io.trino.spi.type.SqlDecimal;
import io.trino.spi.type.SqlTimestamp;
import io.trino.spi.type.TimestampType;
import io.trino.spi.type.Type;
import io.trino.spi.type.TypeOperators;
import io.trino.spi.type.VarcharType;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Trino's native JSON reader, from a file to filled pages. It cannot pass over a bad row, so files
 * that have them go to Trino's OpenX reader, which turns them into NULLs.
 */
public class TrinoScan extends Measured {
  /** The sizes that Trino's Hive connector uses. */
  private static final TextLineReaderFactory LINES =
      new TextLineReaderFactory(1024, 1024, 100 << 20);

  @Param({"SPACED", "WEBHOOKS", "EARTHQUAKES", "FLAT", "TEXT", "DEEP"})
  public Shape shape;

  private LineDeserializer deserializer;

  @Setup
  public void open() {
    List<Field> read = shape.read();
    List<Column> columns =
        IntStream.range(0, read.size())
            .mapToObj(i -> new Column(read.get(i).name(), type(read.get(i)), i))
            .toList();
    deserializer =
        shape.skipsBadRows()
            ? new OpenXJsonDeserializerFactory()
                .create(columns, Map.of("ignore.malformed.json", "true"))
            : new JsonDeserializerFactory().create(columns, Map.of());
  }

  @Benchmark
  public void scan(Blackhole sink) throws IOException {
    read(sink::consume);
  }

  @TearDown
  public void checkAnswer() throws IOException {
    Answer answer = new Answer();
    read(
        page ->
            IntStream.range(0, page.getPositionCount())
                .forEach(
                    row ->
                        answer.add(
                            IntStream.range(0, page.getChannelCount())
                                .mapToObj(
                                    i ->
                                        plain(
                                            deserializer
                                                .getTypes()
                                                .get(i)
                                                .getObjectValue(page.getBlock(i), row)))
                                .toList())));
    answer.check(shape, "Trino");
  }

  private void read(Consumer<Page> consumer) throws IOException {
    LocalInputFile file = new LocalInputFile(shape.file().toFile());
    PageBuilder page = new PageBuilder(deserializer.getTypes());
    LineBuffer line = LINES.createLineBuffer();
    try (LineReader reader = LINES.createLineReader(file, 0, file.length(), 0, 0)) {
      while (reader.readLine(line)) {
        deserializer.deserialize(line, page);
        if (page.isFull()) {
          consumer.accept(page.build());
          page.reset();
        }
      }
    }
    consumer.accept(page.build());
  }

  private static Object plain(Object value) {
    return switch (value) {
      case null -> null;
      case List<?> list -> list.stream().map(TrinoScan::plain).toList();
      case Map<?, ?> map ->
          map.entrySet().stream()
              .collect(Collectors.toMap(Map.Entry::getKey, entry -> plain(entry.getValue())));
      case SqlDecimal decimal -> decimal.toBigDecimal();
      case SqlTimestamp time -> time.toLocalDateTime();
      default -> value;
    };
  }

  static Type type(Field field) {
    List<Field> parts = field.type().fields();
    return switch (field.type().kind()) {
      case BOOLEAN -> BooleanType.BOOLEAN;
      case INT -> IntegerType.INTEGER;
      case BIGINT -> BigintType.BIGINT;
      case DOUBLE -> DoubleType.DOUBLE;
      case DECIMAL -> DecimalType.createDecimalType(field.type().precision(), field.type().scale());
      case STRING -> VarcharType.VARCHAR;
      case DATE -> DateType.DATE;
      case TIMESTAMP -> TimestampType.TIMESTAMP_MILLIS;
      case ARRAY -> new ArrayType(type(parts.get(0)));
      case MAP -> new MapType(type(parts.get(0)), type(parts.get(1)), new TypeOperators());
      case STRUCT ->
          RowType.from(parts.stream().map(part -> RowType.field(part.name(), type(part))).toList());
      default -> throw new IllegalArgumentException("No shape has a " + field.type());
    };
  }
}
