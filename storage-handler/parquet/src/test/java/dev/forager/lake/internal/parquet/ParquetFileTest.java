package dev.forager.lake.internal.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.lists;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.common.internal.rows.EngineValues;
import dev.forager.common.internal.rows.HiveWritables;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Type;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Reads what Parquet's own example writer has written. */
public class ParquetFileTest {
  private static final MessageType SCHEMA =
      MessageTypeParser.parseMessageType(
          "message m { required int32 n; optional group a (LIST) { repeated group list { optional int64 element (DECIMAL(18,2)); } } }");
  private static final ColumnType DECLARED =
      HiveTypes.toType("struct<a:array<decimal(20,3)>,absent:int,n:string>");

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private Path write(List<List<Integer>> lists) throws IOException {
    Path file = new Path(temporary.newFolder().toURI() + "file");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(file).withType(SCHEMA).build()) {
      for (List<Integer> list : lists) {
        Group row = new SimpleGroup(SCHEMA).append("n", list.size());
        Group elements = row.addGroup("a");
        list.forEach(value -> elements.addGroup("list").append("element", value * 100L));
        writer.write(row);
      }
    }
    return file;
  }

  private static List<String> read(Path path, ColumnType declared, Filter filter)
      throws IOException {
    Batch batch = new Batch(declared, Projection.ALL, Batch.USUAL_CAPACITY);
    try (ParquetFile file = new ParquetFile(path, 0, Long.MAX_VALUE, new Configuration())) {
      ColumnMatch<Type> match =
          ColumnMatch.of(declared, new ParquetTypes(Type::getName).of(file.schema()));
      file.pushDown(filter, match);
      batch.writers().forEach((position, writer) -> file.fill(match.parts().get(position), writer));
      return IntStream.range(0, file.read())
          .mapToObj(new HiveWritables(EngineValues.standard()).ofFields(batch.columns()))
          .map(Object::toString)
          .toList();
    }
  }

  @Test
  public void valuesArriveByNameAndWidened() {
    qt().withFixedSeed(20_261_228)
        .withExamples(20)
        .forAll(lists().of(lists().of(integers().all()).ofSizeBetween(0, 300)).ofSizeBetween(1, 10))
        .checkAssert(
            lists -> {
              try {
                assertThat(read(write(lists), DECLARED, Filter.ALL_ROWS))
                    .isEqualTo(
                        lists.stream()
                            .map(list -> "[" + list + ", null, " + list.size() + "]")
                            .toList());
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  @Test
  public void aRowGroupIsSkippedOnlyIfNoRowCanPass() throws IOException {
    Path file = write(List.of(List.of(), List.of(1, 2)));
    ColumnType declared = HiveTypes.toType("struct<n:bigint>");
    assertThat(read(file, declared, Filter.test("n", Comparison.GREATER, List.of(1L))))
        .containsExactly("[0]", "[2]");
    assertThat(read(file, declared, Filter.test("n", Comparison.GREATER, List.of(2L)))).isEmpty();
  }
}
