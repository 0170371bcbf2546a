package dev.forager.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

/** Cutting SQL text into statements. */
public class ScriptTest {
  @Test
  public void semicolonsAndDashesInQuotesAreText() {
    assertThat(Script.parse("SELECT ';--', \"a\\\";\", `b;'`;;\nSELECT 'it\\'s;'"))
        .map(Script.Step::sql)
        .containsExactly("SELECT ';--', \"a\\\";\", `b;'`", "SELECT 'it\\'s;'");
  }

  @Test
  public void commentsAreNoStatementsButHintsStay() {
    assertThat(
            Script.parse(
                "\ufeff-- it's; first\r\nSET a=1; SELECT /*+ MAPJOIN(t) */ 1 /* ; */-- '\n; -- last"))
        .containsExactly(
            new Script.Step("-- it's; first\n", "SET a=1"),
            new Script.Step("", "SELECT /*+ MAPJOIN(t) */ 1"));
  }

  @Test
  public void aLongLiteralDoesNotOverflowTheStack() {
    String sql = "SELECT '" + "a\\n".repeat(100_000) + "'";
    assertThat(Script.parse(sql)).map(Script.Step::sql).containsExactly(sql);
  }
}
