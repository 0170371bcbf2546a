package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.core.internal.InvalidTableException;
import java.util.List;
import org.junit.Test;

/** A bad definition is refused with the property, the value and what is allowed. */
public class PropertiesTest {
  private static void expectRefusal(String name, String value, String allowed) {
    assertThatThrownBy(() -> new TestTable("n:int", name, value))
        .isInstanceOf(InvalidTableException.class)
        .hasMessageContainingAll(name, "'" + value + "'", allowed);
  }

  @Test
  public void badValues() {
    expectRefusal("transactional", "true", "cannot be transactional");
    expectRefusal("case.insensitive", "no", "true, false");
    expectRefusal("json.binary.format", "hex", "base64, rawstring");
    expectRefusal("forager.json.on.mismatch", "zero", "bad-row, null");
    expectRefusal("forager.json.max.record.bytes", "64MB", "1 to 1073741824");
    expectRefusal("forager.bad.rows.max", "-1", "from 0");
    expectRefusal("skip.header.line.count", "one", "whole number");
    expectRefusal("serialization.encoding", "ANSI", "GBK");
    expectRefusal("forager.json.root", "", "top-level key");
    expectRefusal("forager.json.path.m", "$.a", "names no column");
    expectRefusal("Forager.json.root", "r", "Unknown property");
    expectRefusal("odps.sql.unstructured.text.bad.row.skipping", "on", "use SET");
    expectRefusal("forager.json.root", "$.a[", "$.hits.hits");
    expectRefusal("forager.json.path.n", "~", "forager.json.root has a .*");
    expectRefusal("forager.json.path.n", "^.a", "forager.json.root has a key");
    expectRefusal("forager.json.rest.column", "n", "map<string,string>");
    expectRefusal("forager.json.time.formats.m", "days", "names no column or field");
    expectRefusal("forager.json.time.formats.n", " ", "days, seconds");
    expectRefusal("forager.json.line.prefix", "(a", "Unclosed group");
    expectRefusal("forager.json.wrappers", "mongo", "mongodb, dynamodb");
    for (String path :
        List.of("car.hp", "$", "$.", "$..a", "$[0]", "$.a[*]", "$.*", "$.a[-1]", "$['a]")) {
      expectRefusal("forager.json.path.n", path, "$.car.hp");
    }
    for (String pattern :
        List.of("yyyy-MM-dd hh:mm", "YYYY-MM-dd", "HH:mm", "picos", "yyyy-MM-ddTHH")) {
      expectRefusal("timestamp.formats", pattern, "java.time patterns");
    }
  }

  @Test
  public void keepingBadRowsExcludesRigid() {
    assertThatThrownBy(
            () ->
                new TestTable(
                    "bad:struct<file:string,offset:bigint,reason:string,text:string>",
                    "forager.bad.rows.column",
                    "BAD",
                    "odps.text.option.bad.row.skipping",
                    "RIGID"))
        .hasMessageContaining("cannot be combined");
  }
}
