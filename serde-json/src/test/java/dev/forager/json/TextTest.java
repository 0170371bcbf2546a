package dev.forager.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.bytes.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** Strings and binary values. */
public class TextTest {
  @Test
  public void otherValuesAreTakenAsTheirSourceText() {
    new Values("string")
        .reads("1.50", "'1.50'")
        .reads("[1, {}]", "'[1, {}]'")
        .reads("false", "'false'")
        .reads("-Infinity", "'-Infinity'")
        .reads("NaN", "null")
        .reads("''", "''");
  }

  @Test
  public void halfASurrogatePairIsReplaced() {
    new Values("string")
        .reads("'\\ud83d\\ude00'", "'😀'")
        .reads("'\\ude00\\ud83d'", "'\ufffd\ufffd'")
        .reads("'\\ud83d\\u0041'", "'\ufffdA'")
        .reads("'\\ud83d\\ud83d\\ude00'", "'\ufffd😀'");
  }

  @Test
  public void lengthsCountCodePoints() {
    new Values("varchar(2)")
        .reads("'😀é雪'", "'😀é'")
        .reads("12345", "'12'")
        .reads("'\\u0041BC'", "'AB'");
    new Values("char(3)").reads("'a'", "'a  '").reads("'ab cd'", "'ab '");
  }

  @Test
  public void invalidUtf8IsBadOnlyWhereItIsRead() {
    for (String bytes :
        List.of(
            "\u00e9",
            "\u0080",
            "\u00c0\u00af",
            "\u00ed\u00a0\u0080",
            "\u00f4\u0090\u0080\u0080",
            "\u00e0\u009f\u00bf",
            "\u00e9\u009b")) {
      byte[] record = ("{\"s\":\"" + bytes + "\",\"n\":1}").getBytes(ISO_8859_1);
      assertThat(new TestTable("s:string").failure(record, false))
          .contains("column s", "serialization.encoding");
      assertThat(new TestTable("n:int").read(record, false).rows()).containsExactly("1");
    }
  }

  @Test
  public void validityAgreesWithTheJdk() {
    int[] edges = {
      0x00, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xED, 0xEF,
      0xF0, 0xF3, 0xF4, 0xF5
    };
    Seeded.forAll(
        50_000,
        random -> {
          byte[] bytes = new byte[1 + random.nextInt(4)];
          for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) edges[random.nextInt(edges.length)];
          }
          boolean valid =
              !UTF_8
                  .newDecoder()
                  .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(4), true)
                  .isError();
          assertThat(Utf8.isValid(bytes, 0, bytes.length))
              .as(Arrays.toString(bytes))
              .isEqualTo(valid);
        });
  }

  @Test
  public void aBrokenKeyIsBadWhereItMayBeAColumns() {
    byte[] record = "{\"größe\":1,\"n\":2}".getBytes(ISO_8859_1);
    assertThat(new TestTable("n:int,size:int", "mapping.size", "größe").failure(record, false))
        .contains("serialization.encoding");
    assertThat(new TestTable("n:int").read(record, false).rows()).containsExactly("2");
  }

  @Test
  public void binaryIsBase64UnlessItIsText() {
    new Values("binary")
        .reads("'aGk='", "hi")
        .reads("'aGk'", "hi")
        .reads("'Pz8\\/\\r\\nPj4+'", "???>>>")
        .reads("'Pz8_Pj4-'", "???>>>")
        .reads("''", "")
        .refuses("'a'", "json.binary.format")
        .refuses("'a b='")
        .refuses("'aGk=aGk='")
        .refuses("1234");
    new Values("binary", "json.binary.format", "rawstring").reads("'aGk='", "aGk=");
  }
}
