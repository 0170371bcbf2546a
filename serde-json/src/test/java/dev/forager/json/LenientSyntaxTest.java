package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;

/** The syntax of JavaScript, Python and OpenX. */
public class LenientSyntaxTest {
  private static final String SYNTAX = "forager.json.syntax";

  private static TestTable lenient(String... properties) {
    return new TestTable(
        "n:int",
        Stream.concat(Stream.of(SYNTAX, "lenient"), Stream.of(properties)).toArray(String[]::new));
  }

  @Test
  public void values() {
    new Values("string", SYNTAX, "lenient")
        .reads("`say 'x'`", "'say \\'x\\''")
        .reads("'\\xe9\\x4 C:\\users\\q\\u0041'", "'é\\\\x4 C:\\\\users\\\\qA'")
        .reads("`a\tb\0`", "'a\\tb\\u0000'")
        .reads("None", "null")
        .reads("[True, /* no */ False, {1: -2e3,},]", "'[true,false,{\\'1\\':-2e3}]'");
    new Values("array<string>", SYNTAX, "lenient").reads("'[`a`, `b`]'", "['a','b']");
  }

  @Test
  public void whatIsStillBad() {
    for (String record :
        List.of(
            "{n:one}",
            "{,}",
            "{n:1,,}",
            "{n:01}",
            "{`n:1}",
            "{n:Nonesuch}",
            "{n:1 // }",
            "{'s':'\\")) {
      lenient().expect(record + "\n{n:1}", 1, "1");
    }
  }

  @Test
  public void commentsAroundRecords() {
    lenient().expect("// a\n/* b */{n:1} # c\n#{n:9}\n[/* d */{n:2}/**/,]", 0, "1", "2");
    lenient().expect("/* a\n{n:9} */\n[ // b\n /*{n:9},\n*/ {n: // c\n 1},\n]", 0, "1");
    lenient("forager.json.root", "$.a.b")
        .expect("{x:None, `a` /**/ : {b:[{n:1,},], y:`}`,},}{a:None}", 0, "1");
  }

  @Test
  public void anOpenCommentFailsEvenWhenSkipping() {
    for (String text :
        List.of(
            "{n:1}\n/*\n{n:9}\n*/", "/*\n*/\n{n:1}", "{n:1}\n{n:2 /*\n*/}", "{\nn:1}\n/* {n:9}")) {
      assertThat(lenient().failure(TestTable.json(text), true))
          .contains("data.json at offset", "comment is not closed");
    }
  }

  @Test
  public void aStrictTableSaysWhenItWouldHelp() {
    for (String text :
        List.of(
            "{n:1}",
            "{'n':1,}",
            "{'s':'\\q'}",
            "{'n':None}",
            "// a",
            "{'n':1} /**/",
            "{\n`n`:1\n}",
            "[{`n`:1}]")) {
      assertThat(new TestTable("n:int").failure(text)).contains(SYNTAX + "=lenient");
    }
    for (String text : List.of("{n:x}", "{'n':1,,}", "hello", "`a`", "42")) {
      assertThat(new TestTable("n:int").failure(text)).doesNotContain(SYNTAX);
    }
  }
}
