package dev.forager.json;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.read.JsonScan;
import dev.forager.json.internal.read.SplitReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;

/** Huge inputs, in the 256 MB heap that this module's tests run in. */
public class LimitsTest {
  private static final long GIGABYTE = 1L << 30;
  private static final String WIDE_STRUCT =
      IntStream.range(0, 40)
          .mapToObj(n -> "f" + n + ":string")
          .collect(joining(",", "struct<", ">"));
  private static final String WIDE_STRUCTS = "a:array<" + WIDE_STRUCT + ">";

  @Rule public final Timeout timeout = Timeout.seconds(90);

  @BeforeClass
  public static void theHeapIsSmall() {
    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256L << 20);
  }

  private static long count(String columns, String start, String unit, long bytes, String end)
      throws IOException {
    return count(new TestTable(columns), start, unit, bytes, end);
  }

  /** Counts the rows of a start, a unit repeated to about the given size, and an end. */
  private static long count(TestTable table, String start, String unit, long bytes, String end)
      throws IOException {
    byte[] block = TestTable.json(unit.repeat(100_000));
    List<InputStream> parts =
        new ArrayList<>(List.of(new ByteArrayInputStream(TestTable.json(start))));
    for (long size = 0; size < bytes; size += block.length) {
      parts.add(new ByteArrayInputStream(block));
    }
    parts.add(new ByteArrayInputStream(TestTable.json(end)));
    FileRange split =
        new FileRange(
            "huge.json",
            0,
            Long.MAX_VALUE,
            offset -> new SequenceInputStream(Collections.enumeration(parts)));
    JsonScan scan =
        new JsonScan(
            table.json(), Projection.ALL, Filter.ALL_ROWS, new QuerySettings("off", null, true));
    try (SplitReader reader = scan.open(split, 1024, new TestTable.Log())) {
      long rows = 0;
      for (int read; (read = reader.read()) > 0; ) {
        rows += read;
      }
      return rows;
    }
  }

  @Test
  public void aLineWithNoEndIsRefused() {
    new TreeMap<>(Map.of("{'s':'", "x", "{'a':[", "'',", "", "junk ", "{\n'a':[", "1,\n"))
        .forEach(
            (start, unit) ->
                assertThatThrownBy(
                        () -> count("s:string,a:array<string>", start, unit, GIGABYTE, ""))
                    .hasMessageContainingAll(
                        "huge.json at offset 0",
                        "67108864 bytes",
                        "forager.json.max.record.bytes"));
  }

  @Test
  public void aLimitBeyondTheHeapStillNamesThePlace() {
    TestTable table = new TestTable("s:string", "forager.json.max.record.bytes", "1000000000");
    assertThatThrownBy(() -> count(table, "{}\n{'s':'", "x", GIGABYTE, ""))
        .hasMessageContainingAll("huge.json at offset 3", "the Java heap has no room");
  }

  @Test
  public void aRecordThatWouldSwellIsRefused() {
    assertThatThrownBy(() -> count(WIDE_STRUCTS, "{}\n{'a':[", "{},", 3_000_000, "{}]}"))
        .hasMessageContainingAll(
            "huge.json at offset 3: column a:", "67108864 bytes", "forager.json.max.record.bytes");
    // Beside the buffer that these need, this heap may run out just before the limit.
    new TreeMap<>(Map.of("array<int>", "1,", "array<array<string>>", "[],"))
        .forEach(
            (type, unit) ->
                assertThatThrownBy(() -> count("a:" + type, "{'a':[", unit, 20_000_000, "null]}"))
                    .hasMessageContainingAll("huge.json at offset 0:", "67108864 bytes of memory"));
    assertThatThrownBy(
            () ->
                count(
                    "m:map<string," + WIDE_STRUCT + ">", "{'m':{", "'':{},", 6_000_000, "'':{}}}"))
        .hasMessageContainingAll("offset 0: column m:", "67108864 bytes of memory");
  }

  @Test
  public void longListsBelowTheLimitAreRead() throws IOException {
    assertThat(count("a:array<int>", "{'a':[", "1,", 8_000_000, "1]}")).isEqualTo(1);
    assertThat(count(WIDE_STRUCTS, "{'a':[", "{},", 300_000, "{}]}")).isEqualTo(1);
  }

  @Test
  public void manyRecordsThatSwellShareNoBatch() throws IOException {
    // The first record leaves a buffer that holds all the others.
    String wide = "{'a':[" + "{},".repeat(20_000) + "{}]}\n";
    String start = "{'z':'" + "x".repeat(5_000_000) + "'}\n" + wide.repeat(100);
    assertThat(count(WIDE_STRUCTS, start, "", 0, "")).isEqualTo(101);
  }

  @Test
  public void valuesBeyondTheHeapStillNameThePlace() {
    TestTable table = new TestTable(WIDE_STRUCTS, "forager.json.max.record.bytes", "1000000000");
    assertThatThrownBy(() -> count(table, "{}\n{'a':[", "{},", 3_000_000, "{}]}"))
        .hasMessageContainingAll("huge.json at offset 3", "no room for a record's values");
  }

  @Test
  public void aMillionNestedBracketsAreRefused() {
    for (String start : List.of("", "{'a':", "{'z':")) {
      assertThatThrownBy(() -> count("a:array<string>", start, "[", 1_000_000, ""))
          .hasMessageContaining("1000 levels of nesting");
    }
  }

  @Test
  public void aHugeExponentIsRefused() {
    assertThat(new TestTable("d:decimal(38,2)").failure("{'d':1e999999999}"))
        .contains("1e999999999", "out of range");
  }

  @Test
  public void aOneLineArrayStreams() throws IOException {
    assertThat(count("n:int,s:string", "[", "{'n':1,'s':'\\nxyz'},", 1_100_000_000, "{}]"))
        .isEqualTo(55_000_001);
  }

  @Test
  public void offsetsGoPastTwoGigabytes() {
    assertThatThrownBy(
            () ->
                count(
                    "n:int",
                    "",
                    "{'n':1,'z':'" + "x".repeat(85) + "'}\n",
                    2_200_000_000L,
                    "{'n':x}"))
        .hasMessageContaining("at offset 2200000000:");
  }
}
