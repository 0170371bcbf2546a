package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

/** JSON inside strings. */
public class EmbeddedJsonTest {
  /** The string that holds a text. */
  private static String quoted(String json) {
    return "'" + json.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
  }

  @Test
  public void anObjectFillsAStructOrAMapAtAnyDepth() {
    new Values("struct<x:struct<y:int>>")
        .reads(quoted("\n {'x':" + quoted("{'y':1}") + "} "), "{'x':{'y':1}}")
        .refuses(quoted("{'x':null} and more"))
        .refuses(quoted("{'x':"))
        .refuses(quoted("[1]"));
    new Values("map<string,string>").reads(quoted("{'k':'é\\n'}"), "{'k':'é\\n'}");
    assertThat(new TestTable("s:struct<x:int>").failure("{'s':" + quoted("{'x':'ten'}") + "}"))
        .contains("column s.x: found 'ten'");
  }

  @Test
  public void anArrayOfTextTakesOnlyStrings() {
    new Values("array<int>").reads("'[404, null]'", "[404,null]").reads("'7'", "[7]");
    new Values("array<string>")
        .reads(quoted("['a', 'b']"), "['a','b']")
        .reads("'[]'", "[]")
        .reads("'[404]'", "['[404]']")
        .reads("'[INFO] up'", "['[INFO] up']");
  }

  @Test
  public void pathsStepIntoStrings() {
    new TestTable("m:varchar(1),n:int", "forager.json.path.n", "$.m.a[1]")
        .expect("{'m':" + quoted("{'a':'[1,2]'}") + "}{'m':'{'}", 0, "'{'|2", "'{'|null");
  }

  @Test
  public void lineEndsInAStringDoNotTeachTheDecoderToCrossLines() {
    String spread = "{\n'x':1,'z':{\n'y':2}}";
    new TestTable("s:struct<x:int>")
        .expect("{'s':" + quoted(spread) + "}\n{'s':" + spread + "}", 3, "{'x':1}");
  }
}
