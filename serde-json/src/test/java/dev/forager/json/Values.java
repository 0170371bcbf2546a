package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;

/** Tries a value at top level, and inside an array, a struct and a map. */
final class Values {
  private final String type;
  private final TestTable table;

  Values(String type, String... properties) {
    this.type = type;
    table =
        new TestTable(
            "v:%1$s,a:array<%1$s>,s:struct<f:%1$s>,m:map<string,%1$s>".formatted(type), properties);
  }

  Values reads(String json, String expected) {
    assertThat(table.rows("{'v':%1$s,'a':[%1$s],'s':{'f':%1$s},'m':{'k':%1$s}}".formatted(json)))
        .as("%s as %s", json, type)
        .containsExactly("%1$s|[%1$s]|{'f':%1$s}|{'k':%1$s}".formatted(expected));
    return this;
  }

  Values refuses(String json, String... fragments) {
    Map.of(
            "v",
            "{'v':%s}",
            "a[]",
            "{'a':[%s]}",
            "s.f",
            "{'s':{'f':%s}}",
            "m.value",
            "{'m':{'k':%s}}")
        .forEach(
            (path, record) ->
                assertThat(table.failure(record.replace("%s", json)))
                    .contains("column " + path + ":", "expected " + type)
                    .contains(fragments.length == 0 ? new String[] {"data.json"} : fragments));
    return this;
  }
}
