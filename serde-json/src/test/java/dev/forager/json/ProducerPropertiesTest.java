package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.Test;

/** However a producer spells or wraps the same values, they give the same rows. */
public class ProducerPropertiesTest {
  private static final String COLUMNS =
      "a:struct<a:int,b:array<int>,c:map<string,string>>,b:array<struct<a:string,c:boolean>>,c:map<string,array<string>>";

  private static JsonNode tree(Random random, int depth) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (depth == 0 ? random.nextInt(4) : 2 + random.nextInt(7)) {
      case 0 -> nodes.booleanNode(random.nextBoolean());
      case 1 -> nodes.textNode(Seeded.oneOf(random, "x", "it's", "\"/*", "a\\b", "雪\n"));
      case 2 -> nodes.nullNode();
      case 3 -> nodes.numberNode(random.nextInt(200) - 100);
      case 4, 5 ->
          nodes
              .arrayNode()
              .addAll(RandomJson.several(random, 3, () -> tree(random, depth - 1)).toList());
      default -> object(random, depth);
    };
  }

  private static ObjectNode object(Random random, int depth) {
    ObjectNode object = JsonNodeFactory.instance.objectNode();
    RandomJson.several(random, 4, () -> Seeded.oneOf(random, "a", "a", "b", "b", "c", "S"))
        .forEach(key -> object.set(key, tree(random, depth - 1)));
    return object;
  }

  private static String loosely(Random random, JsonNode node) {
    String blank = Seeded.oneOf(random, "", "", " ", "/* ] */", "// }\n", "\n");
    if (node.isContainerNode()) {
      Stream<String> items =
          node.isArray()
              ? StreamSupport.stream(node.spliterator(), false).map(item -> loosely(random, item))
              : node.properties().stream()
                  .map(
                      member ->
                          Seeded.oneOf(random, "%s", "'%s'", "\"%s\" ").formatted(member.getKey())
                              + ":"
                              + loosely(random, member.getValue()));
      String last = node.isEmpty() ? "" : Seeded.oneOf(random, "", ",");
      return blank
          + items.collect(
              joining(
                  ",", node.isArray() ? "[" : "{", last + blank + (node.isArray() ? "]" : "}")));
    }
    String text = node.toString();
    return blank
        + (node.isTextual() && random.nextBoolean()
            ? "'" + text.substring(1, text.length() - 1).replace("'", "\\'") + "'"
            : text);
  }

  private static JsonNode wrapped(JsonNode node, boolean forDynamo) {
    JsonNode inside = withWrappedChildren(node, forDynamo);
    ObjectNode wrapper = JsonNodeFactory.instance.objectNode();
    return switch (node.getNodeType()) {
      case NUMBER -> wrapper.put(forDynamo ? "N" : "$numberLong", node.asText());
      case STRING -> wrapper.set(forDynamo ? "S" : "$symbol", node);
      case NULL -> wrapper.put(forDynamo ? "NULL" : "$undefined", true);
      default ->
          forDynamo
              ? wrapper.set(node.isBoolean() ? "BOOL" : node.isArray() ? "L" : "M", inside)
              : inside;
    };
  }

  private static JsonNode withWrappedChildren(JsonNode node, boolean forDynamo) {
    JsonNode copy = node.deepCopy();
    if (copy instanceof ArrayNode array) {
      IntStream.range(0, array.size()).forEach(i -> array.set(i, wrapped(node.get(i), forDynamo)));
    }
    node.properties()
        .forEach(
            member ->
                ((ObjectNode) copy).set(member.getKey(), wrapped(member.getValue(), forDynamo)));
    return copy;
  }

  private static List<String> rows(String text, String... properties) {
    String[] all =
        Stream.concat(Stream.of("forager.json.on.mismatch", "null"), Stream.of(properties))
            .toArray(String[]::new);
    return new TestTable(COLUMNS, all).read(text.getBytes(UTF_8), false).rows();
  }

  @Test
  public void spellingsWrappersAndStringsChangeNoRow() {
    Seeded.forAll(
        500,
        random -> {
          ObjectNode record = object(random, 4);
          List<String> plain = rows(record.toString());
          String loose = loosely(random, record).replace("true", "True").replace("null", "None");
          // A bare key makes sure of the rewriting, which drops the spaces in a value's text.
          assertThat(
                  rows(
                      "[" + loose.replaceFirst("\\{", "{z:0,") + "]",
                      "forager.json.syntax",
                      "lenient",
                      "forager.json.framing",
                      "documents"))
              .as(loose)
              .isEqualTo(plain);
          assertThat(
                  rows(
                      withWrappedChildren(record, true).toPrettyString(),
                      "forager.json.wrappers",
                      "dynamodb"))
              .isEqualTo(plain);
          assertThat(
                  rows(
                      withWrappedChildren(record, false).toString(),
                      "forager.json.wrappers",
                      "mongodb"))
              .isEqualTo(plain);
          for (String key : List.of("a", "c")) {
            if (record.path(key).isObject()) {
              record.put(key, record.get(key).toString());
            }
          }
          assertThat(rows(record.toString())).isEqualTo(plain);
        });
  }

  @Test
  public void whatTheFuzzerChecksHoldsOnDirtyFiles() {
    Seeded.forAll(
        1000,
        random -> {
          try {
            FuzzTarget.check(
                random.nextInt(256),
                1 + random.nextInt(64),
                random.nextInt(256),
                RandomJson.dirtyFile(random));
          } catch (IOException e) {
            throw new AssertionError(e);
          }
        });
  }

  @Test
  public void rootPathsAndLenientSyntaxAgreeWithJackson() {
    Map<String, Integer> compared = new HashMap<>();
    Seeded.forAll(
        2000,
        random -> {
          String root = JacksonOracle.ROOTS.get(random.nextInt(JacksonOracle.ROOTS.size()));
          boolean lenient = random.nextBoolean();
          String text =
              RandomJson.several(
                      random,
                      6,
                      () ->
                          root.startsWith("$[")
                              ? JsonNodeFactory.instance
                                  .arrayNode()
                                  .add(tree(random, 3))
                                  .add(tree(random, 3))
                              : object(random, 5))
                  .map(
                      node ->
                          lenient
                              ? loosely(random, node)
                              : Seeded.oneOf(random, node.toString(), node.toPrettyString()))
                  .collect(joining(Seeded.oneOf(random, "", "\n")));
          try {
            int rows = new JacksonOracle(root, lenient).check(text);
            assertThat(rows).as(text).isNotNegative();
            compared.merge(root, rows, Integer::sum);
          } catch (IOException e) {
            throw new AssertionError(text, e);
          }
        });
    assertThat(compared.values()).hasSameSizeAs(JacksonOracle.ROOTS).allMatch(rows -> rows > 20);
  }
}
