package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.forager.core.internal.column.BytesColumn;
import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the records of a well-formed file in Jackson's tree, and holds the reader to them. */
final class JacksonOracle {
  static final List<String> ROOTS =
      List.of("", "$.a", "$.a.b", "$.a[*].b", "$.*", "$.a.*.b", "$[*]", "$[1].a", "$.*.*");

  private static final JsonMapper STRICT =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();
  private static final JsonMapper LENIENT =
      STRICT
          .rebuild()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS)
          .build();

  /**
   * Jackson also takes other spellings of infinity and a # in a bare key, and keeps half a
   * surrogate pair.
   */
  private static final Pattern BEYOND_THE_RULES =
      Pattern.compile(
          "\\+Inf|INF|[^\\s,:\\[\\]{}\"]#|[{,]\\s*#\\S*\\s*:|\\\\u[dD][89a-fA-F]|\\d{900}|[\\[{]{900}");

  private record Found(JsonNode record, String key, JsonNode beside) {}

  private final String root;
  private final boolean lenient;
  private final List<String> steps;
  private final List<Found> expected = new ArrayList<>();
  private long bad;
  private boolean entersString;

  JacksonOracle(String root, boolean lenient) {
    this.root = root;
    this.lenient = lenient;
    steps =
        Pattern.compile("\\.\\*|\\[.]|\\w")
            .matcher(root)
            .results()
            .map(step -> step.group())
            .toList();
  }

  /** Returns the number of rows that it compared, or -1 if the text is not Jackson's to judge. */
  int check(String text) throws IOException {
    List<JsonNode> documents = new ArrayList<>();
    try (JsonParser parser = (lenient ? LENIENT : STRICT).createParser(text)) {
      parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      while (parser.nextToken() != null) {
        JsonNode top = parser.readValueAsTree();
        if (top.isArray() && !root.startsWith("$[")) {
          top.forEach(documents::add);
        } else {
          documents.add(top);
        }
      }
    } catch (JsonProcessingException e) {
      return -1;
    }
    if (BEYOND_THE_RULES.matcher(text).find()
        || !documents.stream()
            .allMatch(root.startsWith("$[") ? JsonNode::isArray : JsonNode::isObject)) {
      return -1;
    }
    documents.forEach(document -> walk(document, 0, null, MissingNode.getInstance()));
    if (entersString) {
      return -1;
    }
    compare(text);
    return expected.size();
  }

  private void walk(JsonNode node, int done, String key, JsonNode beside) {
    if (node.isNull()) {
      return;
    }
    entersString |= node.isTextual() && node.textValue().matches("(?s)\\s*[\\[{].*");
    if (done == steps.size()) {
      for (JsonNode record : node.isArray() ? node : List.of(node)) {
        if (record.isObject()) {
          expected.add(new Found(record, key, beside));
        } else {
          bad++;
        }
      }
      return;
    }
    String step = steps.get(done);
    if (step.equals(".*") && node.isObject()) {
      node.fieldNames().forEachRemaining(name -> walk(node.get(name), done + 1, name, beside));
    } else if (step.equals("[*]") && node.isArray()) {
      node.forEach(element -> walk(element, done + 1, key, beside));
    } else if (step.equals("[1]") && node.has(1)) {
      walk(node.get(1), done + 1, key, beside);
    } else if (node.has(step)) {
      walk(node.get(step), done + 1, key, node.path("c"));
    } else if (!(step.contains("*") && node.isContainerNode() && node.isEmpty())) {
      bad++;
    }
  }

  private void compare(String text) throws IOException {
    List<String> properties =
        new ArrayList<>(
            List.of(
                "case.insensitive",
                "false",
                "forager.json.framing",
                text.lines().count() > 1 ? "documents" : "auto",
                "forager.json.syntax",
                lenient ? "lenient" : "strict",
                "forager.json.path.members",
                "$"));
    boolean hasKeys = steps.contains(".*");
    boolean hasHolder = root.contains("a");
    properties.addAll(root.isEmpty() ? List.of() : List.of("forager.json.root", root));
    properties.addAll(hasKeys ? List.of("forager.json.path.key", "~") : List.of());
    properties.addAll(hasHolder ? List.of("forager.json.path.beside", "^.c") : List.of());
    TestTable table =
        new TestTable(
            "members:map<string,string>,key:string,beside:string",
            properties.toArray(String[]::new));
    byte[] file = text.getBytes(UTF_8);
    try (SplitReader reader = table.open(file, 0, file.length, true, 1, new TestTable.Log())) {
      for (Found found : expected) {
        assertThat(reader.read()).as("%s in %s", found, text).isEqualTo(1);
        ListColumn members = (ListColumn) reader.batch().column(0);
        assertThat(members.lengths[0]).as(text).isEqualTo(found.record().size());
        for (int entry : members.entriesAt(0).toArray()) {
          assertHolds(
              members.parts[1],
              entry,
              found.record().get(((BytesColumn) members.parts[0]).text(entry)),
              text);
        }
        if (hasKeys) {
          assertHolds(reader.batch().column(1), 0, TextNode.valueOf(found.key()), text);
        }
        if (hasHolder) {
          assertHolds(reader.batch().column(2), 0, found.beside(), text);
        }
      }
      assertThat(reader.read()).as(text).isZero();
    }
    assertThat(table.read(file, true).dropped()).as("bad at %s in %s", root, text).isEqualTo(bad);
  }

  private static void assertHolds(Column column, int row, JsonNode value, String file)
      throws IOException {
    if (column.isNull[row]) {
      assertThat(value.toString()).as(file).isIn("", "null", "\"NaN\"");
    } else {
      String text = ((BytesColumn) column).text(row);
      assertThat(value.isTextual() ? TextNode.valueOf(text) : STRICT.readTree(text))
          .as(file)
          .isEqualTo(value);
    }
  }
}
