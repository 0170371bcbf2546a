package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonTable;
import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.Test;

/** Having learnt the keys inside unread values, a decoder still finds what a bare scanner does. */
public class UnreadValuesTest {
  private final JsonTable table = new TestTable("z:int").json();

  private RecordDecoder newDecoder() {
    return new RecordDecoder(table, Projection.ALL, 1);
  }

  private static String outcome(JsonScanner scanner, String record, IntSupplier pass) {
    byte[] bytes = record.getBytes(UTF_8);
    scanner.start(Arrays.copyOf(bytes, bytes.length + JsonScanner.PADDING), false);
    int end = pass.getAsInt();
    return end < 0 ? scanner.fault().name() + " at " + ~end : "ends at " + end;
  }

  private static String decodeAndCompare(RecordDecoder decoder, String value) {
    String record = "{\"unread\":" + value + "}";
    JsonScanner scanner = new JsonScanner();
    String decoded = outcome(decoder.scanner(), record, () -> decoder.decode(0, 0));
    assertThat(decoded).as(record).isEqualTo(outcome(scanner, record, () -> scanner.skipValue(0)));
    return decoded;
  }

  @Test
  public void inMutationsOfTheValueThatItLearntFrom() {
    Seeded.forAll(
        2000,
        random -> {
          RecordDecoder decoder = newDecoder();
          String object = RandomJson.object(random, 4);
          String value = random.nextBoolean() ? object : "[" + object + ", " + object + ",1]";
          assertThat(decodeAndCompare(decoder, value)).startsWith("ends");
          for (int i = 0; i < 20; i++) {
            decodeAndCompare(decoder, RandomJson.mutate(random, value));
          }
        });
  }

  @Test
  public void atTheLimitOfDepth() {
    RecordDecoder decoder = newDecoder();
    assertThat(decodeAndCompare(decoder, nest("{\"a\":", 999, "}"))).startsWith("ends");
    assertThat(decodeAndCompare(decoder, nest("{\"a\":", 1000, "}"))).isEqualTo("DEPTH at 5005");
    assertThat(decodeAndCompare(decoder, nest("[{\"a\":", 499, "}]"))).startsWith("ends");
    assertThat(decodeAndCompare(decoder, nest("{\"a\":[", 500, "]}"))).isEqualTo("DEPTH at 3009");
    assertThat(decodeAndCompare(decoder, nest("{\"a\":[", 501, "]}"))).isEqualTo("DEPTH at 3009");
  }

  private static String nest(String opening, int times, String closing) {
    return opening.repeat(times) + 1 + closing.repeat(times);
  }

  @Test
  public void beyondTheKeysThatItHasRoomFor() {
    RecordDecoder decoder = newDecoder();
    String members =
        IntStream.range(0, 5000).mapToObj(i -> "\"k" + i + "\":{\"a\":1}").collect(joining(","));
    assertThat(decodeAndCompare(decoder, "{" + members + "}")).startsWith("ends");
    assertThat(decodeAndCompare(decoder, "{" + members + ",}")).startsWith("KEY");
  }
}
