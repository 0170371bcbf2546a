package dev.forager.json.internal.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.FileRange;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.Test;

/** What inference says of times, and how it names keys. */
public class HintsAndNamesTest {
  private static InferredTable infer(String... records) throws IOException {
    byte[] bytes = String.join("\n", records).replace('\'', '"').getBytes(UTF_8);
    return JsonFormat.infer(
        List.of(new FileRange("a", 0, bytes.length, offset -> new ByteArrayInputStream(bytes))),
        Set.of(),
        warning -> {});
  }

  @Test
  public void epochTimesAreHintedAtAndOtherNumbersAreNot() throws IOException {
    InferredTable table =
        infer(
            "{'a':1718000000,'s':{'b':[1718000000123]},'c':'1718000000123456','d':1718000000.5,'created':200000000,"
                + "'user_id':1718000000,'n':200000000,'mixed':1718000000,'odd':1718000000}",
            "{'a':0,'mixed':5,'odd':true}");
    assertThat(table.hints())
        .map(
            hint ->
                hint.replace(" looks like epoch times in", "")
                    .replace(". Declare it as TIMESTAMP to read them as times.", ""))
        .containsExactly(
            "a seconds", "s.b milliseconds", "c microseconds", "d seconds", "created seconds");
    assertThat(table.row().part(0)).hasToString("bigint");
  }

  @Test
  public void datesGetThePatternsThatReadAllOfThem() throws IOException {
    assertThat(
            infer(
                    "{'a':'01/02/2025','b':'01/02/2025','c':'5 May 2025 10:00','d':'Wed Oct 10 20:19:24 +0000 2018','e':20250131,'f':'31.01.2025','iso':'2025-01-31'}",
                    "{'a':'12/31/2025','f':'soon'}")
                .hints())
        .map(hint -> hint.replaceAll(" looks like.* as| and add.*=", " "))
        .containsExactly(
            "a  DATE 'M/d/yyyy'.",
            "b  DATE 'd/M/yyyy' or 'M/d/yyyy'. The sample does not show whether the day or the month comes first.",
            "c  TIMESTAMP 'd MMM yyyy H:mm[:ss]'.",
            "d  TIMESTAMP 'EEE MMM dd HH:mm:ss Z yyyy'.",
            "e  DATE 'yyyyMMdd'.");
  }

  @Test
  public void signsAreNamed() throws IOException {
    InferredTable table = infer("{'+1':1,'-1':2,'top-10':3,'<5':4,'>5':5}");
    assertThat(table.row().names())
        .containsExactly("plus_1", "minus_1", "top_10", "below_5", "above_5");
    assertThat(table.properties())
        .containsEntry("mapping.plus_1", "+1")
        .containsEntry("mapping.minus_1", "-1");
  }

  @Test
  public void aStructThatBecomesTextLeavesNoMappingAndNoHint() throws IOException {
    String wide =
        IntStream.range(0, 240)
            .mapToObj(
                n ->
                    "'"
                        + "k".repeat(80)
                        + " "
                        + n
                        + "':{'"
                        + "j".repeat(80)
                        + "':1,'at':1718000000}")
            .collect(joining(","));
    InferredTable table = infer("{'a b':1,'wide':{" + wide + "}}");
    assertThat(table.row()).hasToString("struct<a_b:bigint,wide:string>");
    assertThat(table.properties()).containsOnlyKeys("mapping.a_b", "forager.json.on.cut");
    assertThat(table.hints()).isEmpty();
  }
}
