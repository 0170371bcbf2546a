package dev.forager.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;

public class EarlyFilterTest {
  private static final String NOTES = "id:int,note:string,n:int";
  private static final String FIRST = "{'id':0}\n";
  private static final Filter LOST = Filter.like("note", "%lost%");
  private static final Filter SEVEN = Filter.test("id", Comparison.IN, List.of(7L));

  private static final String COLUMNS =
      "s:string,v:varchar(3),i:int,d:decimal(5,2),x:double,day:date,t:timestamp,b:boolean,inner:struct<s:string>,p:string";
  private static final String[] TEXTS = {
    "a", "ab", "abab", "b/", "é", "雪😀", "\"", "a\\", "\n", "1.0", "}", "\uFFFD", "｡", "true"
  };

  /** A filter, with what it means for a row of plain values. */
  private record Condition(String text, Filter filter, Predicate<Map<String, Object>> holds) {}

  @Test
  public void keepsEveryRowThatPassesAndInventsNone() {
    int[] leftOut = {0};
    Seeded.forAll(
        2500,
        random -> {
          String[] properties =
              Seeded.oneOf(
                  random,
                  new String[] {"forager.json.framing", "auto"},
                  new String[] {"forager.json.framing", "lines"},
                  new String[] {"forager.json.framing", "documents"},
                  new String[] {"forager.json.syntax", "lenient"},
                  new String[] {"forager.json.wrappers", "mongodb"},
                  new String[] {"forager.json.on.mismatch", "null"});
          TestTable table =
              new TestTable(
                      COLUMNS, properties[0], properties[1], "forager.json.path.p", "$.inner.s")
                  .withBuffer(Seeded.oneOf(random, 1, 200, 4096));
          byte[] file =
              RandomJson.several(random, 30, () -> line(random)).collect(joining()).getBytes(UTF_8);
          Condition condition = condition(random, 2);
          List<Map<String, Object>> all = rowsOf(table, file, 0);
          List<Map<String, Object>> early =
              rowsOf(table.withFilter(condition.filter()), file, random.nextInt(file.length + 1));

          String description =
              condition.text() + " with " + properties[1] + " in " + new String(file, UTF_8);
          assertThat(early.stream().filter(condition.holds()).toList())
              .as(description)
              .isEqualTo(all.stream().filter(condition.holds()).toList());
          assertThat(all).as(description).containsAll(early);
          leftOut[0] += all.size() - early.size();
        });
    assertThat(leftOut[0]).isGreaterThan(5000);
  }

  @Test
  public void doesNotParseALineWithoutTheText() {
    assertThat(
            new TestTable(NOTES)
                .withFilter(LOST)
                .rows(
                    FIRST + "{'id':oops,'note':'found'}\r\n{'id':2,'note':'l\\u006fst'}\n{'id':3}"))
        .containsExactly("0|null|null", "2|'lost'|null");
  }

  @Test
  public void stillFailsOrCountsALineThatDoesNotBalance() {
    for (String cut :
        List.of(
            "{'a':{'b':1}",
            "{'a':'b}",
            "{'a':[1}}",
            "{'a':'b\\'}",
            "{'a':'}'",
            "{'a':1}}",
            "{'a':'b{'a':'c'}",
            "{")) {
      for (String end : List.of("", "\n{'id':7,'note':'lost'}\n")) {
        String text = FIRST + cut + end;
        for (Filter filter : List.of(LOST, SEVEN)) {
          TestTable table = new TestTable(NOTES).withFilter(filter);
          assertThat(table.failure(text))
              .contains("data.json")
              .isEqualTo(new TestTable(NOTES).failure(text));
          assertThat(table.skipping(text).dropped()).as(text).isEqualTo(1);
        }
      }
    }
  }

  @Test
  public void convertsOtherColumnsOnlyInRowsThatPass() {
    TestTable table = new TestTable(NOTES).withFilter(SEVEN);
    assertThat(table.rows(FIRST + "{'n':'many','id':1}\n{'n':2,'id':'7.0'}"))
        .containsExactly("0|null|null", "7|null|2");
    assertThat(table.failure(FIRST + "{'n':'many','id':7}")).contains("column n");
    assertThat(table.failure(FIRST + "{'n':1,'id':'seven'}")).contains("column id");
  }

  @Test
  public void judgesARowAlikeHoweverManyPassBeforeIt() {
    assertThat(
            new TestTable(NOTES)
                .withFilter(SEVEN)
                .rows("{'id':7}\n".repeat(100) + "{'n':'many','id':1}"))
        .hasSize(100);
  }

  @Test
  public void parsesInFullWhenToldToOrWhenBadRowsAreKeptOrCapped() {
    String text = FIRST + "{'id':1,'n':'many'}\n";
    Filter both = Filter.allOf(List.of(LOST, SEVEN));
    assertThat(new TestTable(NOTES).withFilter(both).skipping(text).dropped()).isZero();
    assertThat(
            new TestTable(NOTES, "forager.json.filter.early", "false")
                .withFilter(both)
                .failure(text))
        .contains("column n");
    assertThat(
            new TestTable(NOTES, "forager.bad.rows.max", "5")
                .withFilter(both)
                .skipping(text)
                .dropped())
        .isEqualTo(1);
    assertThat(
            new TestTable(
                    NOTES + ",bad:struct<file:string,offset:bigint,reason:string,text:string>",
                    "forager.bad.rows.column",
                    "bad")
                .withFilter(both)
                .rows(text))
        .hasSize(2);
  }

  @Test
  public void namesAWrongCharsetRatherThanFindingNothing() {
    byte[] latin1 = "{\"id\":0}\n{\"note\":\"café\"}\n".getBytes(ISO_8859_1);
    assertThat(new TestTable(NOTES).withFilter(Filter.like("note", "café")).failure(latin1, false))
        .contains("UTF-8");
  }

  @Test
  public void stillWarnsIfNoKeyMatches() {
    assertThat(new TestTable(NOTES).withFilter(LOST).skipping("{'x':1}\n{'x':2}\n").warnings())
        .singleElement()
        .asString()
        .contains("No key in");
  }

  private static List<Map<String, Object>> rowsOf(TestTable table, byte[] file, int cut) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int[] split :
        cut == 0 ? new int[][] {{0, file.length}} : new int[][] {{0, cut}, {cut, file.length}}) {
      try (SplitReader reader =
          table.open(file, split[0], split[1], true, 4, new TestTable.Log())) {
        for (int count = reader.read(); count > 0; count = reader.read()) {
          IntStream.range(0, count).forEach(row -> rows.add(valuesOf(table, reader.batch(), row)));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return rows;
  }

  /** The struct's only field stands for the struct. */
  private static Map<String, Object> valuesOf(TestTable table, Batch batch, int row) {
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < batch.columns().size(); i++) {
      Column column =
          batch.column(i).type().isNested() ? batch.column(i).parts[0] : batch.column(i);
      if (!column.isNull[row]) {
        values.put(table.json().columns().get(i).name(), PlainValues.at(column, row));
      }
    }
    return values;
  }

  private static Condition condition(Random random, int depth) {
    if (depth > 0 && random.nextInt(3) == 0) {
      Condition left = condition(random, depth - 1);
      Condition right = condition(random, depth - 1);
      List<Filter> both = List.of(left.filter(), right.filter());
      return random.nextBoolean()
          ? new Condition(
              "(" + left.text() + " AND " + right.text() + ")",
              Filter.allOf(both),
              left.holds().and(right.holds()))
          : new Condition(
              "(" + left.text() + " OR " + right.text() + ")",
              Filter.anyOf(both),
              left.holds().or(right.holds()));
    }
    if (random.nextInt(3) == 0) {
      String column = Seeded.oneOf(random, "s", "v", "inner", "p");
      String text = Seeded.oneOf(random, TEXTS);
      return new Condition(
          column + " holds " + text,
          Filter.containing(column, text),
          row -> row.get(column) instanceof String value && value.contains(text));
    }
    String column = Seeded.oneOf(random, "s", "s", "v", "p", "i", "d", "x", "day", "t", "b");
    Comparison comparison =
        random.nextBoolean() ? Comparison.IN : Seeded.oneOf(random, Comparison.values());
    int count =
        comparison.name().endsWith("IN")
            ? 1 + random.nextInt(3)
            : comparison.name().endsWith("NULL") ? 0 : 1;
    List<Serializable> literals =
        Stream.generate(() -> literal(random, column)).limit(count).toList();
    return new Condition(
        column + " " + comparison + " " + literals,
        Filter.test(column, comparison, literals),
        row -> holds(row.get(column), comparison, literals));
  }

  private static Serializable literal(Random random, String column) {
    int small = random.nextInt(4) - 1;
    return switch (column) {
      case "i" -> Seeded.<Serializable>oneOf(random, (long) small, (long) small, small + 0.5);
      case "d" ->
          Seeded.<Serializable>oneOf(
              random, (long) small, BigDecimal.valueOf(small * 5L, 1), new BigDecimal("1.005"));
      case "x" -> small / 2.0;
      case "day" -> LocalDate.ofEpochDay(small);
      case "t" -> Instant.ofEpochSecond(small * 86_400L);
      case "b" -> small > 0;
      default -> Seeded.oneOf(random, TEXTS);
    };
  }

  private static boolean holds(Object value, Comparison comparison, List<Serializable> literals) {
    if (value == null) {
      return comparison == Comparison.IS_NULL;
    }
    IntStream orders = literals.stream().mapToInt(literal -> order(value, literal));
    return switch (comparison) {
      case IS_NULL -> false;
      case IS_NOT_NULL -> true;
      case IN -> orders.anyMatch(order -> order == 0);
      case NOT_IN -> orders.noneMatch(order -> order == 0);
      case LESS -> orders.sum() < 0;
      case LESS_OR_EQUAL -> orders.sum() <= 0;
      case GREATER -> orders.sum() > 0;
      case GREATER_OR_EQUAL -> orders.sum() >= 0;
    };
  }

  private static int order(Object value, Object literal) {
    if (value instanceof Number) {
      return new BigDecimal(value.toString()).compareTo(new BigDecimal(literal.toString()));
    }
    if (value instanceof Instant time) {
      return time.compareTo((Instant) literal);
    }
    // The texts of dates and booleans sort as they do.
    return Arrays.compareUnsigned(
        value.toString().getBytes(UTF_8), literal.toString().getBytes(UTF_8));
  }

  private static String line(Random random) {
    String record =
        RandomJson.several(random, 8, () -> member(random))
            .collect(joining(Seeded.oneOf(random, ",", ", "), "{", "}"));
    return (random.nextInt(8) == 0 ? RandomJson.mutate(random, record) : record)
        + Seeded.oneOf(random, "\n", "\n", "\n", "\n", "\r\n", " \n", "\n ", "\n\n", "");
  }

  private static String member(Random random) {
    String key =
        Seeded.oneOf(
            random, "s", "S", "v", "_col0", "other", "inner", "i", "d", "x", "day", "t", "b");
    String inner = "{\"s\":" + textValue(random) + "}";
    String value =
        switch (key) {
          case "inner" -> random.nextBoolean() ? inner : spell(random, inner);
          case "i", "d", "x" ->
              Seeded.oneOf(
                  random,
                  "1",
                  "1.0",
                  "10e-1",
                  "0.1E1",
                  "\"1\"",
                  "\"\\u0031\"",
                  "-1",
                  "-0.0",
                  "0.5",
                  "1.005",
                  "2",
                  "null",
                  "{\"$numberInt\":\"1\"}");
          case "day", "t" ->
              Seeded.oneOf(
                  random,
                  "\"1970-01-01\"",
                  "\"1970/1/2\"",
                  "\"1969-12-31T00:00:00Z\"",
                  "\"1970-01-02 00:00:00.001\"",
                  "0",
                  "\"\"");
          case "b" -> Seeded.oneOf(random, "true", "false", "1", "\"FALSE\"", "2");
          default -> textValue(random);
        };
    return spell(random, key) + Seeded.oneOf(random, ":", ": ") + value;
  }

  private static String textValue(Random random) {
    return random.nextInt(6) == 0
        ? Seeded.oneOf(
            random,
            "1.0",
            "true",
            "True",
            "'a'",
            "[\"ab\"]",
            "\"\\ud800\"",
            "{\"$oid\":\"ab\"}",
            "null")
        : spell(
            random,
            RandomJson.several(random, 2, () -> Seeded.oneOf(random, TEXTS)).collect(joining()));
  }

  private static String spell(Random random, String text) {
    boolean escapesAnything = random.nextInt(3) == 0;
    return text.codePoints()
        .mapToObj(
            point -> {
              String plain = Character.toString(point);
              if (point < ' ' || (escapesAnything && random.nextBoolean())) {
                return plain
                    .chars()
                    .mapToObj(unit -> "\\u" + HexFormat.of().toHexDigits((char) unit))
                    .collect(joining());
              }
              return point == '"' || point == '\\' || (point == '/' && escapesAnything)
                  ? "\\" + plain
                  : plain;
            })
        .collect(joining("", "\"", "\""));
  }
}
