package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.Test;

/** How a file is cut, buffered and batched makes no difference to its rows. */
public class SplitsAndBuffersTest {
  private static final String COLUMNS =
      "a:string,b:array<struct<a:int,c:string>>,c:map<string,double>";

  private static TestTable table(Random random) {
    return new TestTable(
        COLUMNS,
        Seeded.oneOf(
            random,
            new String[0],
            new String[0],
            new String[] {"forager.json.framing", "lines"},
            new String[] {"forager.json.framing", "documents"},
            new String[] {"forager.json.root", "root"},
            new String[] {"forager.json.root", "$.root", "forager.json.path.a", "^.a"},
            new String[] {"forager.json.root", "$.*", "forager.json.path.a", "~"},
            new String[] {"forager.json.rows", "arrays"},
            new String[] {"forager.json.openx", "true"},
            new String[] {"forager.json.line.prefix", "(?<a>[a-z]*) ?"},
            new String[] {"skip.header.line.count", "1", "skip.footer.line.count", "1"}));
  }

  private static void assertSame(TestTable.Result actual, TestTable.Result expected, byte[] file) {
    assertThat(actual.rows()).as(new String(file, UTF_8)).isEqualTo(expected.rows());
    assertThat(examples(actual)).as(new String(file, UTF_8)).isEqualTo(examples(expected));
    assertThat(actual.droppedBytes()).isEqualTo(expected.droppedBytes());
  }

  private static List<String> examples(TestTable.Result result) {
    return result.warnings().stream().filter(line -> line.contains("at offset")).toList();
  }

  @Test
  public void everySplitPoint() {
    Seeded.forAll(
        300,
        random -> {
          byte[] file = RandomJson.dirtyFile(random);
          TestTable table = table(random);
          TestTable.Result whole = table.read(file, true);
          for (int cut = 1; cut < file.length; cut++) {
            assertSame(
                table.read(file, true, cut, cut + random.nextInt(Math.min(40, file.length - cut))),
                whole,
                file);
          }
        });
  }

  @Test
  public void everyBufferSize() {
    Seeded.forAll(
        300,
        random -> {
          byte[] file = RandomJson.dirtyFile(random);
          TestTable table = table(random);
          TestTable.Result whole = table.read(file, true);
          for (int size = 1; size < file.length; size++) {
            assertSame(table.withBuffer(size).read(file, true), whole, file);
          }
        });
  }
}
