package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;

/**
 * Exchanges files with the gzip, bzip2, lzop, zstd, lz4 and xz commands, which must be installed.
 */
public class CompressionToolsCheck {
  private static final int ROWS = 150_000;

  @Rule public final Hive hive = new Hive();

  private String shell(String script) throws Exception {
    Command.Result result =
        new Command(hive.folder(""), Map.of(), List.of("bash", "-euo", "pipefail", "-c", script))
            .await();
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  @Test
  public void lzopsChecksumsAreVerified() throws Exception {
    hive.write("a.json", "{'n':1}");
    hive.createTable("t", "n int");
    shell("lzop -c a.json | LC_ALL=C sed 's/:1}/:2}/' > t/a.lzo");
    hive.expectFailure("SELECT * FROM t", "a.lzo", "wrong lzop checksum");
  }

  @Test
  public void bothWays() throws Exception {
    hive.write(
        "plain/a.json",
        IntStream.range(0, ROWS).mapToObj(n -> "{'n':" + n + "}").toArray(String[]::new));
    hive.createTable("plain", "n int");
    for (Map.Entry<String, String> tool :
        Map.of("gzip", "gz", "bzip2", "bz2", "lzop", "lzo", "zstd", "zst").entrySet()) {
      String name = tool.getKey();
      hive.createTable(
          name,
          "n int",
          "mcfed.mapreduce.output.fileoutputformat.compress",
          "true",
          "mcfed.mapreduce.output.fileoutputformat.compress.codec",
          CompressionIT.CODECS_BY_ENDING.get(tool.getValue()));
      hive.run("INSERT INTO " + name + " SELECT * FROM plain");
      shell(name + " -dc " + name + "/000000_0." + tool.getValue() + " | cmp - plain/a.json");
      shell(
          "for level in 1 9; do "
              + name
              + " -$level -c plain/a.json; done > "
              + name
              + "/joined-without-ending");
      assertThat(hive.rows("SELECT count(*), count(DISTINCT n) FROM " + name))
          .as(name)
          .containsExactly(3 * ROWS + "|" + ROWS);
    }
    hive.createTable("frames", "n int");
    List<String> onlyRead =
        List.of("lz4", "xz", "xz --format=lzma", "zstd --long=31", "gzip | gzip");
    for (int i = 0; i < onlyRead.size(); i++) {
      shell("for member in 1 2; do cat plain/a.json | " + onlyRead.get(i) + "; done > frames/" + i);
    }
    assertThat(hive.rows("SELECT count(n) FROM frames"))
        .containsExactly(Integer.toString(2 * onlyRead.size() * ROWS));
  }
}
