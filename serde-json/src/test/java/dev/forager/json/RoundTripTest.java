package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.rows.HiveWritables;
import dev.forager.common.internal.rows.VectorizedBatches;
import dev.forager.json.internal.encode.RowEncoder;
import dev.forager.json.internal.hive.HiveJsonTable;
import dev.forager.json.internal.hive.JsonRecordReader;
import dev.forager.json.internal.read.SplitReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.vector.VectorExtractRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.junit.Test;

/** Written rows read back equal, as rows and as batches. */
public class RoundTripTest {
  private static final ObjectMapper JACKSON = new ObjectMapper();
  private static final List<String[]> PROPERTIES =
      List.of(
          new String[0],
          new String[] {"explicit.null", "false"},
          new String[] {"serialization.encoding", "GBK"},
          new String[] {"mapping.f0", "a \"key\"", "forager.json.root", "r"},
          new String[] {"forager.json.path.f0", "$.deep[1].x"},
          new String[] {"timestamp.formats", "yyyy-dd-MM[ HH:mm:ss],millis"},
          new String[] {"forager.json.time.formats.f0", "dd.MM.yyyy HH:mm,micros"},
          new String[] {
            "forager.json.time.formats.f0", "days,iso8601", "forager.json.path.f0", "$.a"
          },
          new String[] {"forager.json.root", "$.a[1].b[*]", "forager.json.syntax", "lenient"},
          new String[] {"forager.json.rows", "arrays", "explicit.null", "false"},
          new String[] {"forager.json.rows", "arrays", "forager.json.root", "$[*]"});

  @Test
  public void randomSchemas() {
    Seeded.forAll(
        600,
        random -> {
          try {
            roundTrip(random);
          } catch (IOException | HiveException e) {
            throw new AssertionError(e);
          }
        });
  }

  private static void roundTrip(Random random) throws IOException, HiveException {
    TestTable table =
        new TestTable(
                RandomRows.fields(random, 3), PROPERTIES.get(random.nextInt(PROPERTIES.size())))
            .withBuffer(Seeded.oneOf(random, 300, 1 << 20));
    HiveJsonTable hive = table.hive();
    RowEncoder encoder = hive.encoder(hive.columns().javaInspector());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    List<Object> expected = new ArrayList<>();
    for (int i = Seeded.oneOf(random, 5, 5, 5, 40, 40, 1500); i > 0; i--) {
      List<Object> row = RandomRows.row(random, table.types());
      expected.add(
          ObjectInspectorUtils.copyToStandardObject(
              row,
              hive.columns().javaInspector(),
              ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE));
      byte[] line = encoder.encode(row).toArray();
      assertThat(JACKSON.readTree(line).isContainerNode()).isTrue();
      file.write(line);
      // A bad record that gets far before it fails must leave nothing behind.
      file.write('\n');
      file.write(line, 0, table.json().files().root().isPresent() ? 0 : line.length - 1);
      file.write('\n');
    }
    assertThat(comparable(asRows(table, file.toByteArray())))
        .as("rows of %s", table.types())
        .isEqualTo(comparable(expected));
    assertThat(comparable(asBatches(table, file.toByteArray())))
        .as("batches of %s", table.types())
        .isEqualTo(comparable(expected));
  }

  /** The floating-point Writables take NaN for unequal to itself, and -0 for 0. */
  private static Object comparable(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(RoundTripTest::comparable).toList();
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> comparable(Arrays.asList(entry.getKey(), entry.getValue())))
          .toList();
    }
    return value instanceof FloatWritable || value instanceof DoubleWritable
        ? value.toString()
        : value;
  }

  private static List<Object> asRows(TestTable table, byte[] file) throws IOException {
    List<Object> rows = new ArrayList<>();
    try (SplitReader reader = table.open(file, 0, file.length, true, 1, new TestTable.Log())) {
      IntFunction<List<?>> row =
          new HiveWritables(EngineValues.standard()).ofFields(reader.batch().columns());
      while (reader.read() > 0) {
        rows.add(
            ObjectInspectorUtils.copyToStandardObject(
                row.apply(0), table.hive().columns().inspector("UTC")));
      }
    }
    return rows;
  }

  private static List<Object> asBatches(TestTable table, byte[] file)
      throws IOException, HiveException {
    StructObjectInspector inspector = table.hive().columns().inspector("UTC");
    VectorizedRowBatchCtx shape = new VectorizedRowBatchCtx();
    shape.init(inspector, new String[0]);
    VectorExtractRow extractor = new VectorExtractRow();
    extractor.init(
        table.types().toArray(new TypeInfo[0]), IntStream.range(0, table.types().size()).toArray());
    SplitReader split =
        table.open(
            file, 0, file.length, true, VectorizedRowBatch.DEFAULT_SIZE, new TestTable.Log());
    List<Object> rows = new ArrayList<>();
    try (JsonRecordReader reader =
        new JsonRecordReader(
            split, Optional.of(new VectorizedBatches(shape, new PartitionDesc())))) {
      VectorizedRowBatch batch = (VectorizedRowBatch) reader.createValue();
      // The reset stands for whatever Hive's operators do to a batch.
      for (; reader.next(reader.createKey(), batch); batch.reset()) {
        for (int i = 0; i < batch.size; i++) {
          Object[] row = new Object[batch.numCols];
          extractor.extractRow(batch, i, row);
          rows.add(ObjectInspectorUtils.copyToStandardObject(row, inspector));
        }
      }
    }
    return rows;
  }

  @Test
  public void aNullInsideAnotherColumnLeavesThatColumnAlone() {
    TestTable table =
        new TestTable(
            "hp:int,car:struct<hp:int>,second:int,tags:array<int>,alone:int",
            "forager.json.path.hp",
            "$.CAR.hp",
            "forager.json.path.second",
            "$.tags[1]",
            "forager.json.path.alone",
            "$.a.b");
    assertThat(table.write(null, null, null, List.of(7), null))
        .isEqualTo("{'car':null,'tags':[7],'a':{'b':null}}");
  }

  @Test
  public void whatCouldNotBeReadBackIsRefused() {
    assertThatThrownBy(
            () ->
                new TestTable("s:struct<m:map<int,int>>")
                    .write(List.of(Collections.singletonMap(null, 1))))
        .hasMessageContainingAll("column s.m", "NULL key");
    assertThatThrownBy(
            () ->
                new TestTable("b:binary", "json.binary.format", "rawstring")
                    .write((Object) new byte[] {-1}))
        .hasMessageContainingAll("column b", "UTF-8");
    assertThatThrownBy(() -> new TestTable("d:date").write(Date.ofEpochDay(3_000_000)))
        .hasMessageContainingAll("column d", "9999");
    assertThatThrownBy(
            () -> new TestTable("s:string", "forager.json.max.record.bytes", "9").write("ab"))
        .hasMessageContainingAll("10 bytes", "forager.json.max.record.bytes");
    assertThatThrownBy(() -> new TestTable("a:int,b:int", "mapping.a", "B").write(1, 2))
        .hasMessageContainingAll("column b", "disagree");
    assertThatThrownBy(
            () ->
                new TestTable(
                        "t:timestamp",
                        "timestamp.formats",
                        "yyyy-dd-MM[ ]['T']HH:mm:ss[.SSSSSSSSS]")
                    .write(Timestamp.valueOf("2020-01-02 00:00:00")))
        .hasMessageContainingAll("column t", "another time");
  }
}
