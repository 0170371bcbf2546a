package dev.forager.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.codec.Codec;
import dev.forager.json.internal.read.SplitReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Test;

/** Charsets and compression, and the offsets that messages give through them. */
public class SourcesTest {
  private static final String GOOD = "{\"s\":\"杭州\",\"n\":1}\n";
  private static final String TEXT = GOOD.repeat(3000) + "{\"n\":\"x\"}\n";

  static byte[] compress(Codec codec, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = codec.compress(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  private static void expectText(TestTable table, byte[] content, long offset) {
    TestTable.Result result = table.read(content, true, content.length / 3, content.length / 2);
    assertThat(result.rows()).hasSize(3000).containsOnly("'杭州'|1");
    assertThat(result.warnings().get(0)).contains("at offset " + offset + ":");
  }

  @Test
  public void aByteOrderMarkOutranksTheDeclaredCharset() {
    for (String name : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
      Charset charset = Charset.forName(name);
      expectText(
          new TestTable("s:string,n:int", "serialization.encoding", "GBK"),
          ("\ufeff" + TEXT).getBytes(charset),
          ("\ufeff" + GOOD.repeat(3000)).getBytes(charset).length);
    }
  }

  @Test
  public void declaredCharsets() {
    for (String name : List.of("GBK", "Shift_JIS", "UTF-16LE")) {
      Charset charset = Charset.forName(name);
      expectText(
          new TestTable("s:string,n:int", "serialization.encoding", name),
          TEXT.getBytes(charset),
          GOOD.repeat(3000).getBytes(charset).length);
    }
  }

  @Test
  public void bytesThatTheCharsetLacksAreBadAndHalfAPairIsReplaced() {
    assertThat(
            new TestTable("s:string", "serialization.encoding", "GBK")
                .failure("{\"s\":\"\u00ba\"}".getBytes(ISO_8859_1), false))
        .contains("column s", "serialization.encoding");
    ByteBuffer utf16 = ByteBuffer.allocate(24);
    utf16.asCharBuffer().put("\ufeff{\"s\":\"\ud83d\"}\n\n");
    assertThat(new TestTable("s:string").read(utf16.array(), false).rows())
        .containsExactly("'\ufffd'");
    assertThat(new TestTable("s:string").failure(TEXT.getBytes(StandardCharsets.UTF_16LE), false))
        .contains("serialization.encoding");
  }

  @Test
  public void everyCodecIsKnownByItsEnding() throws IOException {
    long offset = GOOD.repeat(3000).getBytes(UTF_8).length;
    for (Codec codec : Codec.values()) {
      expectText(
          new TestTable("s:string,n:int").withFileName("a" + codec.ending()),
          compress(codec, TEXT.getBytes(UTF_8)),
          offset);
    }
  }

  @Test
  public void fiveCodecsAreKnownByTheirMagic() throws IOException {
    long offset = GOOD.repeat(3000).getBytes(UTF_8).length;
    for (Codec codec :
        List.of(Codec.GZIP, Codec.BZIP2, Codec.LZOP, Codec.ZSTANDARD, Codec.DEFLATE)) {
      expectText(new TestTable("s:string,n:int"), compress(codec, TEXT.getBytes(UTF_8)), offset);
    }
  }

  @Test
  public void aCutStreamFailsEvenWhenSkipping() throws IOException {
    for (Codec codec : Codec.values()) {
      byte[] whole = compress(codec, TEXT.getBytes(UTF_8));
      TestTable table = new TestTable("n:int").withFileName("a" + codec.ending());
      assertThat(table.failure(Arrays.copyOf(whole, whole.length - 2), true))
          .contains("a" + codec.ending(), "cut or corrupt");
      assertThat(table.read(new byte[0], false).rows()).isEmpty();
    }
  }

  @Test
  public void aFlippedBitFailsWhereThereIsAChecksum() throws IOException {
    for (Codec codec : List.of(Codec.DEFLATE, Codec.GZIP, Codec.BZIP2, Codec.ZSTANDARD)) {
      byte[] damaged = compress(codec, TEXT.getBytes(UTF_8));
      damaged[damaged.length / 2] ^= 1;
      assertThat(new TestTable("n:int").withFileName("a" + codec.ending()).failure(damaged, true))
          .contains("a" + codec.ending(), "cut or corrupt");
    }
  }

  @Test
  public void aBzip2FileSplitsAndItsOffsetsStayThoseOfTheFile() throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    byte[] text =
        TestTable.json(
            IntStream.range(0, 300)
                .mapToObj(n -> n % 50 == 49 ? "{'n':'x'}" : "{'n':" + n + "}")
                .collect(joining("\r\n")));
    for (int from = 0; from < text.length; from += 211) {
      joined.write(
          compress(Codec.BZIP2, Arrays.copyOfRange(text, from, Math.min(text.length, from + 211))));
    }
    TestTable table =
        new TestTable(
            "n:int,bad:struct<file:string,offset:bigint,reason:string,text:string>",
            "forager.bad.rows.column",
            "bad");
    List<String> rows = table.read(text, false).rows();
    byte[] content = joined.toByteArray();
    for (int cut = 1; cut < content.length - 99; cut += cut < 120 ? 1 : 37) {
      assertThat(table.read(content, false, cut, cut + 99).rows())
          .as("cut at %d", cut)
          .isEqualTo(rows);
    }
    try (SplitReader second =
        table.open(content, content.length / 2, content.length, false, 1024, new TestTable.Log())) {
      assertThat(second.read()).isBetween(100, 200);
    }
  }
}
