package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.Test;

/** Text before each line's record. */
public class LinePrefixTest {
  private static final String PREFIX = "forager.json.line.prefix";

  @Test
  public void namedGroupsFillColumns() {
    new TestTable(
            "log_day:date,level:string,n:int",
            PREFIX,
            "(?<logDay>\\S+) (?:\\[(?<le_vel>.*?)] )?(?<unused>)")
        .expect(
            "\ufeff2024-03-15 [雪'] {'n':1,'level':'x'}{'n':2}\r\n \n2024-03-16 [{'n':3}]",
            0,
            "'2024-03-15'|'雪\\''|1",
            "'2024-03-15'|'雪\\''|2",
            "'2024-03-16'|null|3")
        .expect("never {'n':1}\n2024-03-15 \n{'n':1}\n2024-03-15 started", 4);
  }

  @Test
  public void aRootAppliesAfterThePrefix() {
    new TestTable("tag:string,n:int", PREFIX, "(?<tag>\\w+) ", "forager.json.root", "$.r")
        .expect("a {'r':[{'n':1},\nb {'r':[{'n':x}]}\nc {'r':{'n':2}}", 2, "'a'|1", "'c'|2");
  }

  @Test
  public void messagesNameTheProperty() {
    for (String line :
        List.of(
            "k1\t{'n':1}",
            "[INFO] {'n':1}",
            "[1714555800] {'n':1}",
            "2024-03-15 {'n':1}",
            "[2024-03-15] {'n':1}")) {
      assertThat(new TestTable("n:int").failure(line)).contains(PREFIX);
      assertThat(new TestTable("n:int", PREFIX, "x").failure(line))
          .contains("does not match " + PREFIX);
    }
    assertThat(new TestTable("n:int", PREFIX, ". ").failure(new byte[] {-23, ' ', '{', '}'}, false))
        .contains("serialization.encoding");
    assertThatThrownBy(
            () -> new TestTable("n:int", PREFIX, "x", "forager.json.framing", "documents"))
        .hasMessageContainingAll("forager.json.framing", PREFIX);
  }
}
