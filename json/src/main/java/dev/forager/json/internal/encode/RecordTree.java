package dev.forager.json.internal.encode;

import dev.forager.json.internal.syntax.Escapes;
import dev.forager.json.internal.syntax.JsonScanner;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.KeyMapping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds a record from values that each go at the end of a path. Where paths meet, objects and
 * arrays are merged, and otherwise the first value that is not {@code null} stays.
 */
final class RecordTree {
  private final KeyMapping mapping;
  private final JsonWriter writer;
  private final boolean isArray;
  private final JsonScanner scanner = new JsonScanner();
  private Node root = new Node();

  RecordTree(KeyMapping mapping, JsonWriter writer, boolean isArray) {
    this.isArray = isArray;
    this.mapping = mapping;
    this.writer = writer;
  }

  /** Places the JSON text of a value. */
  void put(List<Step> path, byte[] value) {
    Node node = root;
    for (Step step : path) {
      node = step.isKey() ? node.member(step.key()) : node.element(step.index());
    }
    node.merge(value);
  }

  /** Writes the record and starts the next. */
  void flush() {
    Node record = root;
    root = new Node();
    if (record.isEmpty()) {
      writer.out().append(isArray ? '[' : '{');
      writer.out().append(isArray ? ']' : '}');
    } else {
      record.write();
    }
  }

  private final class Node {
    private final Map<String, Node> members = new LinkedHashMap<>();
    private final List<Node> elements = new ArrayList<>();
    private String key;
    private byte[] text;

    boolean isEmpty() {
      return text == null && members.isEmpty() && elements.isEmpty();
    }

    Node member(String name) {
      unfold();
      Node member = members.computeIfAbsent(mapping.canonical(name), unused -> new Node());
      member.key = member.key == null ? name : member.key;
      return member;
    }

    Node element(int index) {
      unfold();
      while (elements.size() <= index) {
        elements.add(new Node());
      }
      return elements.get(index);
    }

    void merge(byte[] value) {
      if (value[0] == 'n') {
        return;
      }
      if (isEmpty()) {
        text = value;
      } else if (isContainer(value)) {
        mergeChildren(value);
      }
    }

    private void unfold() {
      if (text != null && isContainer(text) && text.length > 2) {
        byte[] value = text;
        text = null;
        mergeChildren(value);
      }
    }

    /** Takes apart text as the writer makes it, without spaces. */
    private void mergeChildren(byte[] container) {
      byte[] bytes = Arrays.copyOf(container, container.length + JsonScanner.PADDING);
      for (int at = 1, index = 0; at < container.length - 1; index++) {
        scanner.start(bytes, false);
        int value = container[0] == '{' ? scanner.skipKey(at) : at;
        int end = scanner.skipValue(value);
        Node child =
            container[0] == '{'
                ? member(Escapes.unescape(bytes, at + 1, value - 2))
                : element(index);
        child.merge(Arrays.copyOfRange(bytes, value, end));
        at = end + 1;
      }
    }

    void write() {
      if (!members.isEmpty()) {
        writeAll('{', members.values(), '}');
      } else if (!elements.isEmpty()) {
        writeAll('[', elements, ']');
      } else if (text != null) {
        writer.out().append(text);
      } else {
        writer.writeNull();
      }
    }

    private void writeAll(char open, Collection<Node> children, char close) {
      char separator = open;
      for (Node child : children) {
        writer.out().append(separator);
        if (child.key != null) {
          writer.out().append(writer.keyText(child.key));
        }
        child.write();
        separator = ',';
      }
      writer.out().append(close);
    }
  }

  private static boolean isContainer(byte[] value) {
    return value[0] == '{' || value[0] == '[';
  }
}
