package dev.forager.itests;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model of a nested column. Each leaf remembers its value in every row, and a key that was added
 * after a row has none there. Arrays hold their element twice, and maps their value once.
 */
final class EvolvingColumn {
  /** Few, so that they come back, and some of them Iceberg's own names for parts. */
  private static final List<String> NAMES = List.of("a", "b", "c", "d", "element", "value", "key");

  private static final Map<String, String> WIDER =
      Map.of("int", "bigint", "float", "double", "decimal(5,1)", "decimal(25,1)");

  private static final class Node {
    String name;
    String kind;
    final List<Node> parts = new ArrayList<>();
    final Map<Integer, Integer> values = new HashMap<>();
  }

  private final Random random;
  private final Node root;
  private int rows;

  EvolvingColumn(Random random) {
    this.random = random;
    root = node("c", "OBJECT", 4);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Node anyNode(String name, int depth) {
    return node(
        name,
        pick(
            depth > 0 && random.nextInt(3) > 0
                ? List.of("OBJECT", "OBJECT", "ARRAY", "MAP")
                : List.of("int", "float", "decimal(5,1)")),
        depth - 1);
  }

  private Node node(String name, String kind, int depth) {
    Node node = new Node();
    node.name = name;
    node.kind = kind;
    switch (kind) {
      case "OBJECT" -> names().limit(3).forEach(key -> node.parts.add(anyNode(key, depth)));
      case "ARRAY", "MAP" -> node.parts.add(anyNode("", depth));
      default -> {}
    }
    return node;
  }

  private Stream<String> names() {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    return names.stream();
  }

  /** Changes the model, and returns what follows SET DATA TYPE. */
  String evolve() {
    if (random.nextInt(4) == 0) {
      rename(root);
      return type() + " RENAME FIELDS";
    }
    change(root, 4);
    return type();
  }

  private void rename(Node node) {
    Iterator<String> names = names().iterator();
    node.parts.forEach(part -> part.name = names.next());
    node.parts.forEach(this::rename);
  }

  private void change(Node node, int depth) {
    node.parts.forEach(part -> change(part, depth - 1));
    if (random.nextInt(6) == 0) {
      node.kind = WIDER.getOrDefault(node.kind, node.kind);
    }
    if (!node.kind.equals("OBJECT")) {
      return;
    }
    Optional<String> unused =
        names()
            .filter(name -> node.parts.stream().noneMatch(part -> part.name.equals(name)))
            .findFirst();
    node.parts.removeIf(part -> random.nextInt(60) == 0);
    if (node.parts.isEmpty() || (node.parts.size() < 5 && random.nextInt(8) == 0)) {
      node.parts.add(anyNode(unused.orElseThrow(), depth));
    }
    if (random.nextBoolean()) {
      Collections.shuffle(node.parts, random);
    }
  }

  String type() {
    return type(root);
  }

  private static String type(Node node) {
    return switch (node.kind) {
      case "OBJECT" ->
          node.parts.stream()
              .map(part -> part.name + " " + type(part))
              .collect(joining(", ", "OBJECT(", ")"));
      case "ARRAY" -> "ARRAY(" + type(node.parts.get(0)) + ")";
      case "MAP" -> "MAP(string, " + type(node.parts.get(0)) + ")";
      default -> node.kind;
    };
  }

  /** Returns the expression of the new row. */
  String addRow() {
    return fill(root, rows++);
  }

  private String fill(Node node, int row) {
    node.values.put(row, random.nextInt(1000));
    return switch (node.kind) {
      case "OBJECT" ->
          node.parts.stream()
              .map(part -> "'" + part.name + "', " + fill(part, row))
              .collect(joining(", ", "named_struct(", ")"));
      case "ARRAY" -> "array(%1$s, %1$s)".formatted(fill(node.parts.get(0), row));
      case "MAP" -> "map('k', " + fill(node.parts.get(0), row) + ")";
      default -> "cast(" + text(node, row) + " AS " + node.kind + ")";
    };
  }

  List<String> rows() {
    return IntStream.range(0, rows).mapToObj(row -> text(root, row)).toList();
  }

  private static String text(Node node, int row) {
    if (!node.values.containsKey(row)) {
      return "null";
    }
    return switch (node.kind) {
      case "OBJECT" ->
          node.parts.stream()
              .map(part -> "'" + part.name + "':" + text(part, row))
              .collect(joining(",", "{", "}"));
      case "ARRAY" -> "[%1$s,%1$s]".formatted(text(node.parts.get(0), row));
      case "MAP" -> "{'k':" + text(node.parts.get(0), row) + "}";
      case "int", "bigint" -> node.values.get(row).toString();
      default -> node.values.get(row) + ".5";
    };
  }
}
