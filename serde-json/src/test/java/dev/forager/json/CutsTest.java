package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

/** Fractions and ends of texts that a column has no room for. */
public class CutsTest {
  private static final String COLUMNS = "n:int,v:varchar(2),c:char(2),m:map<string,int>";

  @Test
  public void areCountedInGoodRowsOnly() {
    for (int buffer : new int[] {1, 4096}) {
      TestTable.Result result =
          new TestTable(COLUMNS)
              .withBuffer(buffer)
              .skipping(
                  "{'n':4.0,'v':'雪雪','c':'ab  '}\n{'n':9.99,'m':7}\n{'n':1e-9,'m':{'k':1,'k':'2.5'},'c':[10],'v':'a\\nb'}");
      assertThat(result.rows()).containsExactly("4|'雪雪'|'ab'|null", "0|'a\\n'|'[1'|{'k':2}");
      assertThat(result.warnings())
          .last()
          .asString()
          .contains("4 values in data.json", "column v", "forager.json.on.cut=bad-row");
    }
  }

  @Test
  public void canBeRefusedEvenWhereMismatchesAreNull() {
    TestTable table =
        new TestTable(
            COLUMNS, "forager.json.on.cut", "bad-row", "forager.json.on.mismatch", "null");
    assertThat(table.rows("{'n':1.5,'n':120e-1,'c':'a   '}")).containsExactly("12|null|'a '|null");
    assertThat(table.failure("{'n':12e-1}")).contains("column n", "12e-1", "fraction");
    assertThat(table.failure("{'v':'ab '}")).contains("column v", "forager.json.on.cut");
  }
}
