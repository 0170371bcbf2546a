package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.scan.Projection;
import dev.forager.json.internal.decode.RecordDecoder;
import dev.forager.json.internal.syntax.JsonScanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.Test;

/** The decoder accepts, rejects and unescapes as Jackson does. */
public class JacksonAgreementTest {
  private static final JsonMapper JACKSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** Between them, these send each kind of value through each decoder and through none. */
  private static final List<String> SCHEMAS =
      List.of(
          "z:int",
          "a:string,b:bigint,c:double",
          "a:boolean,b:decimal(9,2),c:binary",
          "a:struct<a:int,b:array<float>>,b:map<string,map<int,string>>,c:array<struct<c:timestamp>>,a_key_longer_than_two_words:int");

  private static RecordDecoder decoder(String columns, String... properties) {
    return new RecordDecoder(new TestTable(columns, properties).json(), Projection.ALL, 1);
  }

  private static boolean decodes(RecordDecoder decoder, String record) {
    byte[] bytes = record.getBytes(UTF_8);
    decoder.batch().reset();
    decoder.scanner().start(Arrays.copyOf(bytes, bytes.length + JsonScanner.PADDING), false);
    int end = decoder.decode(0, 0);
    decoder.takeMismatch();
    return end >= 0 && decoder.scanner().skipSpace(end) == bytes.length;
  }

  private static Optional<JsonNode> jackson(String record) {
    try {
      return Optional.of(JACKSON.readTree(record));
    } catch (JsonProcessingException e) {
      return Optional.empty();
    }
  }

  @Test
  public void onGeneratedAndMutatedRecords() {
    // The decoders live on, so that the keys they have learnt are put to the test too.
    List<RecordDecoder> decoders =
        new ArrayList<>(SCHEMAS.stream().map(columns -> decoder(columns)).toList());
    decoders.add(
        decoder("x:int,y:string", "forager.json.path.x", "$.a[1].b", "forager.json.path.y", "$.a"));
    int[] verdicts = new int[2];
    Seeded.forAll(
        4000,
        random -> {
          String record = RandomJson.object(random, 4);
          for (int i = 0; i < 10; i++) {
            String text = i == 0 ? record : RandomJson.mutate(random, record);
            // Jackson also takes +Infinity, and a record has to start with its brace.
            if (text.startsWith("{") && !text.contains("+Inf")) {
              boolean valid = jackson(text).isPresent();
              verdicts[valid ? 1 : 0]++;
              decoders.forEach(
                  decoder -> assertThat(decodes(decoder, text)).as(text).isEqualTo(valid));
            }
          }
        });
    assertThat(Arrays.stream(verdicts).min().orElseThrow()).isGreaterThan(5000);
  }

  @Test
  public void onTheValuesOfStringsAndTheKeysOfMaps() {
    RecordDecoder decoder = decoder("m:map<string,string>");
    Seeded.forAll(
        3000,
        random -> {
          String record = "{\"m\":" + RandomJson.object(random, 3) + "}";
          assertThat(decodes(decoder, record)).isTrue();
          JsonNode expected = jackson(record).orElseThrow().get("m");
          ListColumn map = (ListColumn) decoder.batch().column(0);
          assertThat(map.entries).as(record).isEqualTo(expected.size());
          for (int entry = 0; entry < map.entries; entry++) {
            JsonNode value = expected.get(((BytesColumn) map.parts[0]).text(entry));
            BytesColumn values = (BytesColumn) map.parts[1];
            if (values.isNull[entry]) {
              assertThat(value.asText()).isIn("null", "NaN");
            } else if (value.isTextual()) {
              assertThat(values.text(entry)).isEqualTo(value.textValue());
            } else {
              assertThat(jackson(values.text(entry))).contains(value);
            }
          }
        });
  }
}
