package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A table's columns: the records' own keys, and what lies before, beside or deeper in them. */
final class TableColumns {
  private final Set<String> reserved;
  private final ColumnNamer names;
  private final TypeChooser types;
  private final List<Field> columns = new ArrayList<>();
  private final Map<String, String> properties = new TreeMap<>();

  TableColumns(
      ObservedValues records,
      Envelope envelope,
      Optional<PrefixFields> prefix,
      Set<String> reserved) {
    this.reserved = reserved;
    ObservedValues holder = new ObservedValues();
    holder.members().putAll(envelope.keysBesideRecords());
    names = new ColumnNamer(ObservedValues.unionOf(Arrays.asList(records, holder)), reserved);
    types = new TypeChooser(names);
    Optional<String> content =
        KnownRecords.keyOfContent(records, envelope)
            .filter(key -> !envelope.header().isPresent() && !MapDetector.areData(records.at(key)));
    ObservedValues inner = content.map(records::at).orElseGet(ObservedValues::new);
    // Text is kept beside its members, since some of it may be no object.
    content.filter(key -> inner.kind() == Kind.STRUCT).ifPresent(records.members()::remove);
    columns.addAll(types.structOf(records, 0).fields());
    content.ifPresent(key -> addMembers(inner, "$" + Steps.to(key), key));
    addMembers(holder, "^", "file");
    if (envelope.keysItsRecords()) {
      String name = freeName(isFree("id") ? "id" : "key", "record");
      columns.add(0, new Field(name, ColumnType.of(Kind.STRING)));
      properties.put(JsonProperties.PATH.name() + name, "~");
    }
    prefix.ifPresent(this::addPrefix);
    properties.putAll(types.propertiesFor(columns));
  }

  private void addMembers(ObservedValues object, String path, String qualifier) {
    names
        .withSpellingsJoined(object)
        .forEach(
            (key, values) -> {
              String name = freeName(key, qualifier);
              columns.add(new Field(name, types.ofNamed(name, values, 0)));
              properties.put(JsonProperties.PATH.name() + name, path + Steps.to(key));
            });
  }

  private void addPrefix(PrefixFields prefix) {
    int count = prefix.fields().size();
    for (int i = 0; i < count; i++) {
      String name = freeName(prefix.nameOf(i), "line");
      columns.add(i, new Field(name, types.ofNamed(name, prefix.fields().get(i), 0)));
    }
    properties.put(
        JsonProperties.LINE_PREFIX.name(),
        prefix.regex(columns.stream().limit(count).map(Field::name).collect(toList())));
  }

  private String freeName(String key, String qualifier) {
    String plain = ColumnNamer.wordsOf(key);
    String stem = isFree(plain) ? plain : ColumnNamer.wordsOf(qualifier + " " + key);
    String name = stem;
    for (int number = 2; !isFree(name); number++) {
      name = stem + "_" + number;
    }
    return name;
  }

  /** A prefix's group fills every column that has its name, underscores aside. */
  private boolean isFree(String name) {
    boolean mayBeGroup = name.matches("(line_)?(time|tag).*");
    return Stream.concat(reserved.stream(), columns.stream().map(Field::name))
        .noneMatch(
            taken ->
                taken.equals(name)
                    || (mayBeGroup && taken.replace("_", "").equals(name.replace("_", ""))));
  }

  List<String> hints() {
    return types.hints();
  }

  ColumnType row() {
    return ColumnType.struct(columns);
  }

  Map<String, String> properties() {
    return properties;
  }
}
