package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.text.Excerpts;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.table.ColumnPlace.Origin;
import dev.forager.json.internal.table.FileOptions;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.KeyMapping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How a table's columns differ from the records that were surveyed, and the changes that would
 * catch up.
 */
public final class TableDrift {
  private final JsonTable table;
  private final List<String> unfilled = new ArrayList<>();
  private final List<String> untaken = new ArrayList<>();
  private final List<String> cut = new ArrayList<>();
  private final List<String> tooLong = new ArrayList<>();
  private final Map<Field, Field> changed = new LinkedHashMap<>();
  private final List<Field> added = new ArrayList<>();
  private final Map<String, String> properties = new TreeMap<>();

  private final Map<DeclaredPart, UntakenKey> misspelt = new HashMap<>();
  private final Set<RecordPlace> described = new HashSet<>();
  private final Set<String> columnNames;
  private final boolean sawGoodRows;
  private final ColumnNamer names;
  private final TypeChooser types;

  TableDrift(
      JsonTable table,
      List<DeclaredPart> columns,
      Map<RecordPlace, String> holders,
      Set<String> reserved,
      boolean sawGoodRows) {
    this.table = table;
    this.sawGoodRows = sawGoodRows;
    RecordPlace root = holders.keySet().iterator().next();
    List<DeclaredPart> named =
        table.columnsFrom(Origin.NAME).stream().map(columns::get).collect(toList());
    if (table.files().rows() != FileOptions.Rows.ARRAYS) {
      findMisspelt(named, root);
    }
    columns.stream()
        .flatMap(DeclaredPart::all)
        .filter(part -> part.field.type().is(Kind.STRUCT) && part.place != root)
        .forEach(struct -> findMisspelt(struct.parts, struct.place));
    columnNames = new HashSet<>(reserved);
    columnNames.addAll(table.row().names());
    names = namer(columns, named, holders.keySet(), reserved);
    types = new TypeChooser(names);
    for (int i = 0; i < columns.size(); i++) {
      if (!table.badRows().isColumn(i) && table.placeOf(i).origin() != Origin.REST) {
        catchUp(columns.get(i), columns.get(i).place == root);
      }
    }
    holders.forEach(this::addColumns);
    List<Field> all = new ArrayList<>(changed.values());
    all.addAll(added);
    table.columns().stream().filter(column -> !changed.containsKey(column)).forEach(all::add);
    properties.putAll(types.propertiesFor(all));
  }

  private void findMisspelt(List<DeclaredPart> fields, RecordPlace holder) {
    misspelt.putAll(
        Misspellings.among(
            fields.stream()
                .filter(
                    part ->
                        !part.place.wasMet()
                            && !part.wasFilled()
                            && !hasProperties(part.field.name()))
                .collect(toList()),
            holder.untaken()));
  }

  private boolean hasProperties(String name) {
    return table.keys().mappedNames().contains(KeyMapping.lowerCase(name))
        || table.timeFormatsOf(name).isPresent();
  }

  /** A property binds a name at every depth, so a new key must not get a name that has one. */
  private ColumnNamer namer(
      List<DeclaredPart> columns,
      List<DeclaredPart> named,
      Set<RecordPlace> holders,
      Set<String> reserved) {
    ObservedValues keys = new ObservedValues();
    Stream.concat(
            holders.stream(), columns.stream().flatMap(DeclaredPart::all).map(part -> part.place))
        .flatMap(place -> place.untaken().stream())
        .forEach(
            key ->
                keys.members()
                    .merge(
                        key.key,
                        key.values,
                        (one, other) -> ObservedValues.unionOf(Arrays.asList(one, other))));
    List<String> inUse = TypeChooser.namesIn(table.row()).collect(toList());
    misspelt.keySet().forEach(part -> inUse.remove(part.field.name()));
    Set<String> bound = new HashSet<>(reserved);
    bound.addAll(table.keys().mappedNames());
    inUse.stream().filter(this::hasProperties).forEach(bound::add);
    columns.stream()
        .filter(column -> !named.contains(column))
        .forEach(column -> bound.add(column.field.name()));
    return new ColumnNamer(keys, bound, new HashSet<>(inUse), !table.keys().ignoresCase());
  }

  /** New keys beside the fields of a struct that holds the whole record become columns. */
  private void catchUp(DeclaredPart column, boolean isWholeRecord) {
    Field next =
        isWholeRecord
            ? new Field(column.field.name(), withPartsCaughtUp(column, 0))
            : caughtUp(column, 0);
    if (TypeChooser.isTooLong(next.type()) && !next.type().equals(column.field.type())) {
      tooLong.add(column.path);
    } else if (!next.toString().equals(column.field.toString())) {
      changed.put(column.field, next);
      columnNames.add(next.name());
    }
  }

  /** For a column or a field. */
  private Field caughtUp(DeclaredPart part, int depth) {
    UntakenKey meant = misspelt.get(part);
    if (part.wasFilled() || (!sawGoodRows && meant == null)) {
      return new Field(part.field.name(), typeOf(part, depth));
    }
    unfilled.add(
        Excerpts.printable(part.path)
            + (meant != null
                ? ": did you mean the key " + Excerpts.printable(meant.key) + "?"
                : part.place.wasMet() ? ": its key is there, but always reads as NULL" : ""));
    if (meant == null) {
      return part.field;
    }
    Field inferred = fieldFor(meant, names.of(meant.key), depth);
    return new Field(
        inferred.name(), Misspellings.typeFor(part.field.type(), inferred.type(), meant.values));
  }

  private ColumnType typeOf(DeclaredPart part, int depth) {
    Optional<ObservedCuts> cuts = part.cuts.filter(observed -> observed.count() > 0);
    if (cuts.isPresent()) {
      cut.add(Excerpts.printable(part.path) + ": " + cuts.get().describe());
      return cuts.get().widerType();
    }
    ColumnType type = withPartsCaughtUp(part, depth);
    if (!type.is(Kind.STRUCT)) {
      return type;
    }
    List<Field> fields = new ArrayList<>(type.fields());
    newKeys(part.place, part.path)
        .forEach(key -> fields.add(fieldFor(key, names.of(key.key), depth + 1)));
    return ColumnType.struct(fields);
  }

  private ColumnType withPartsCaughtUp(DeclaredPart whole, int depth) {
    ColumnType type = whole.field.type();
    if (type.is(Kind.STRUCT)) {
      return ColumnType.struct(
          whole.parts.stream().map(part -> caughtUp(part, depth + 1)).collect(toList()));
    }
    int depthOfParts = depth + whole.parts.size();
    return type.isNested()
        ? type.withParts(
            type.names(),
            whole.parts.stream().map(part -> typeOf(part, depthOfParts)).collect(toList()))
        : type;
  }

  /**
   * Describes the untaken keys of a place, once, and returns those that no misspelt name is left
   * for.
   */
  private List<UntakenKey> newKeys(RecordPlace place, String path) {
    if (!described.add(place)) {
      return Collections.emptyList();
    }
    place.untaken().forEach(key -> untaken.add(key.describe(path)));
    return place.untaken().stream().filter(key -> !misspelt.containsValue(key)).collect(toList());
  }

  private void addColumns(RecordPlace holder, String path) {
    boolean needsPath = !path.equals("$") || table.files().rows() == FileOptions.Rows.ARRAYS;
    for (UntakenKey key : newKeys(holder, path.replaceFirst("^\\$\\.?", ""))) {
      String name = needsPath ? freeName(key.key) : names.of(key.key);
      columnNames.add(name);
      added.add(fieldFor(key, name, 0));
      if (needsPath) {
        properties.put(JsonProperties.PATH.name() + name, path + key.step);
      }
    }
  }

  private String freeName(String key) {
    String name = ColumnNamer.wordsOf(key);
    for (int number = 2; columnNames.contains(name); number++) {
      name = ColumnNamer.wordsOf(key) + "_" + number;
    }
    return name;
  }

  private Field fieldFor(UntakenKey key, String name, int depth) {
    return new Field(name, types.ofNamed(name, key.values, depth));
  }

  /** A line for each column or field that is NULL in every row. */
  public List<String> unfilled() {
    return unfilled;
  }

  public List<String> untakenKeys() {
    return untaken;
  }

  /** A line for each column or field whose values lose their fraction or their end. */
  public List<String> cutValues() {
    return cut;
  }

  /** The columns that are not changed, since a metastore could not store their types. */
  public List<String> tooLongToChange() {
    return tooLong;
  }

  /** What takes the place of each column that has to change. */
  public Map<Field, Field> changedColumns() {
    return changed;
  }

  public List<Field> addedColumns() {
    return added;
  }

  public Map<String, String> addedProperties() {
    return properties;
  }
}
