package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.rows.HiveWritables;
import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.engine.ReadLog;
import dev.forager.json.internal.engine.SkippedRows;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.SplitReader;
import dev.forager.json.internal.table.JsonTable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * Reads and writes a table's text without a server. In its methods, {@code '} stands for {@code "},
 * and a backtick for {@code '}.
 */
final class TestTable {
  /** What a read gave: each row as Hive prints it, and what was reported on the way. */
  record Result(List<String> rows, List<String> warnings, long dropped, long droppedBytes) {}

  private final HiveJsonTable table;
  private final JsonTable json;
  private final List<? extends StructField> fields;
  private int bufferBytes = 4096;
  private int capacity = 1;
  private String file = "data.json";
  private Filter filter = Filter.ALL_ROWS;

  /** Takes columns as {@code a:int,b:string}, then property names and values in turn. */
  TestTable(String columns, String... properties) {
    table = new HiveJsonTable(new TableProperties(properties(columns, properties)));
    json = new JsonTable(table.json().row(), table.properties());
    fields = table.columns().inspector("UTC").getAllStructFieldRefs();
  }

  static Map<String, String> properties(String columns, String... pairs) {
    StructTypeInfo row =
        (StructTypeInfo) TypeInfoUtils.getTypeInfoFromTypeString("struct<" + columns + ">");
    Map<String, String> properties = new HashMap<>();
    properties.put("columns", String.join(",", row.getAllStructFieldNames()));
    properties.put(
        "columns.types",
        row.getAllStructFieldTypeInfos().stream().map(TypeInfo::getTypeName).collect(joining(":")));
    for (int i = 0; i < pairs.length; i += 2) {
      properties.put(pairs[i], pairs[i + 1]);
    }
    return properties;
  }

  static byte[] json(String text) {
    return text.replace('\'', '"').replace('`', '\'').getBytes(UTF_8);
  }

  JsonTable json() {
    return json;
  }

  List<TypeInfo> types() {
    return json.columns().stream()
        .map(column -> HiveTypes.toTypeInfo(column.type(), "UTC"))
        .toList();
  }

  HiveJsonTable hive() {
    return table;
  }

  TestTable withBuffer(int bytes) {
    bufferBytes = bytes;
    return this;
  }

  TestTable withBatchesOf(int rows) {
    capacity = rows;
    return this;
  }

  TestTable withFilter(Filter ofQuery) {
    filter = ofQuery;
    return this;
  }

  TestTable withFileName(String name) {
    file = name;
    return this;
  }

  /** The rows of a text that has no bad one. */
  List<String> rows(String text) {
    return read(json(text), false).rows();
  }

  Result skipping(String text) {
    return read(json(text), true);
  }

  /** Checks the rows that skipping leaves, and the number of bad ones, at several buffer sizes. */
  TestTable expect(String text, int bad, String... rows) {
    for (int buffer : new int[] {1, 19, 4096}) {
      Result result = withBuffer(buffer).withBatchesOf(Math.min(buffer, 64)).skipping(text);
      assertThat(result.rows()).as("rows of %s: %s", text, result.warnings()).containsExactly(rows);
      assertThat(result.dropped()).as("bad in %s: %s", text, result.warnings()).isEqualTo(bad);
    }
    return this;
  }

  /** The message with which the text fails a query. */
  String failure(String text) {
    return failure(json(text), false);
  }

  String failure(byte[] content, boolean skips) {
    try {
      throw new AssertionError("Expected a failure, but read " + read(content, skips));
    } catch (UncheckedIOException e) {
      return e.getCause().getMessage().replace('"', '\'');
    }
  }

  /** Reads the content as splits that meet at each of the {@code cuts}. */
  Result read(byte[] content, boolean skips, int... cuts) {
    List<String> rows = new ArrayList<>();
    Log log = new Log();
    for (int i = 0; i <= cuts.length; i++) {
      try (SplitReader reader =
          open(
              content,
              i == 0 ? 0 : cuts[i - 1],
              i == cuts.length ? content.length : cuts[i],
              skips,
              capacity,
              log)) {
        IntFunction<List<?>> row =
            new HiveWritables(EngineValues.standard()).ofFields(reader.batch().columns());
        for (int count = reader.read(); count > 0; count = reader.read()) {
          IntStream.range(0, count).forEach(at -> rows.add(print(row.apply(at))));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new Result(rows, log.warnings, log.dropped, log.droppedBytes);
  }

  SplitReader open(byte[] content, int start, int end, boolean skips, int capacity, ReadLog log) {
    FileRange split =
        new FileRange(
            file,
            start,
            end,
            offset ->
                new ByteArrayInputStream(content, (int) offset, content.length - (int) offset));
    return new JsonScan(
            json,
            Projection.ALL,
            filter,
            new QuerySettings(skips ? "on" : "off", "1000", true),
            bufferBytes)
        .open(split, capacity, log);
  }

  /** Prints Writables, with {@code |} between the columns. */
  String print(List<?> row) {
    return IntStream.range(0, fields.size())
        .mapToObj(
            i -> SerDeUtils.getJSONString(row.get(i), fields.get(i).getFieldObjectInspector()))
        .collect(joining("|"))
        .replace('"', '\'');
  }

  /** Writes a row of plain Java values. */
  String write(Object... row) {
    ByteBuilder line = table.encoder(table.columns().javaInspector()).encode(Arrays.asList(row));
    return new String(line.toArray(), UTF_8).replace('"', '\'');
  }

  static final class Log implements ReadLog {
    private final List<String> warnings = new ArrayList<>();
    private long dropped;
    private long droppedBytes;

    @Override
    public void skipped(SkippedRows skipped) {
      dropped += skipped.count();
      droppedBytes += skipped.bytes();
      warnings.add(skipped.toString());
    }

    @Override
    public void warn(String message) {
      warnings.add(message);
    }
  }
}
