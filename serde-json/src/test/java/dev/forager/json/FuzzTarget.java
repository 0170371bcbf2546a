package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * What must hold for any bytes at all: no crash, the same outcome however the file is buffered,
 * batched and split, and Jackson's rows where it has any. The script {@code serde-json/fuzz} drives
 * it.
 */
public final class FuzzTarget {
  private static final String COLUMNS =
      "a:string,b:array<struct<a:int,b:array<string>,c:timestamp>>,c:map<string,decimal(9,2)>,d:date,e:varchar(3),f:binary,r:map<string,string>";
  private static final List<String> TABLES =
      List.of(
          "framing=auto",
          "framing=lines",
          "framing=documents",
          "syntax=lenient rest.column=r",
          "syntax=lenient framing=documents path.a=$",
          "openx=true",
          "rows=arrays on.cut=bad-row",
          "rows=arrays root=$[*]",
          "wrappers=mongodb time.formats.d=days,yyyy",
          "wrappers=mongodb syntax=lenient on.mismatch=null",
          "wrappers=dynamodb root=$.a rest.column=r",
          "root=a path.b=^.b path.e=$.a[1].b",
          "root=$.a[*].b path.c=^.c syntax=lenient",
          "root=$.*.a path.a=~ path.e=^.c",
          "root=$[1].*.* path.d=~",
          "line.prefix=(?<a>[^{]*?)(?:\\|(?<d>\\d+))?: syntax=lenient",
          "line.prefix=\\w* root=$.a path.a=^.c");
  private static final String SHAPED =
      "{'a':[{'b':[{'d':{'$date':{'$numberLong':'1'}},'c':{'M':{'k':{'N':'1.5'}}},'f':{'$binary':{'base64':'eHk='}}}],'c':'{\\'k\\':1}'}],'b':'[{\\'c\\':\\'/Date(1)/\\'}]','d':20240315}\n";
  private static final Map<String, TestTable> OPENED = new HashMap<>();
  private static final int CHOICE_BYTES = 3;

  private FuzzTarget() {}

  /** Fills a folder with inputs to start from. */
  public static void main(String[] arguments) throws IOException {
    Random random = new Random(1);
    for (int choice = 0; choice < 1024; choice++) {
      byte[] file =
          Seeded.oneOf(
                  random,
                  new String(RandomJson.dirtyFile(random), UTF_8).replace("root", "a"),
                  RandomJson.object(random, 4),
                  SHAPED.replace('\'', '"'))
              .getBytes(UTF_8);
      byte[] input =
          ByteBuffer.allocate(CHOICE_BYTES + file.length)
              .put((byte) choice)
              .putShort((short) random.nextInt())
              .put(file)
              .array();
      Files.write(Path.of(arguments[0], "start-" + choice), input);
    }
  }

  /** The first bytes choose the table, the buffer's size and the split point. */
  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    if (data.length > CHOICE_BYTES) {
      check(
          data[0] & 0xFF,
          1 + (data[1] & 0x3F),
          data[2] & 0xFF,
          Arrays.copyOfRange(data, CHOICE_BYTES, data.length));
    }
  }

  static void check(int choice, int buffer, int cut, byte[] file) throws IOException {
    String properties = TABLES.get(choice % TABLES.size());
    TestTable table =
        OPENED.computeIfAbsent(properties, FuzzTarget::table).withBuffer(4096).withBatchesOf(1);
    List<String> whole = outcome(table, file);
    String subject = properties + " on " + new String(file, UTF_8);
    assertThat(outcome(table.withBatchesOf(8), file)).as(subject).isEqualTo(whole);
    assertThat(outcome(table.withBuffer(buffer), file)).as(subject).isEqualTo(whole);
    assertThat(outcome(table, file, Math.min(file.length, 1 + cut))).as(subject).isEqualTo(whole);
    try {
      new JacksonOracle(
              JacksonOracle.ROOTS.get(choice / 2 % JacksonOracle.ROOTS.size()), choice % 2 == 1)
          .check(UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString());
    } catch (CharacterCodingException e) {
      // Jackson is given text, so it has no say on other bytes.
    }
  }

  private static TestTable table(String properties) {
    return new TestTable(
        COLUMNS,
        Stream.of(properties.split(" ", -1))
            .flatMap(property -> Stream.of(("forager.json." + property).split("=", 2)))
            .toArray(String[]::new));
  }

  private static List<String> outcome(TestTable table, byte[] file, int... cuts) {
    try {
      TestTable.Result result = table.read(file, true, cuts);
      return Stream.concat(
              result.rows().stream(),
              result.warnings().stream().filter(line -> line.contains("at offset")))
          .toList();
    } catch (UncheckedIOException e) {
      return List.of(e.getMessage());
    }
  }
}
