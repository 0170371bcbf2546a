package dev.forager.iceberg.evolution.internal;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.UpdateSchema;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;

/** Compares stored types with stated ones, and gathers the differences in one update. */
public final class SchemaChanges {
  /** How the keys of two structs are paired. */
  public enum Mode {
    BY_NAME,
    BY_POSITION,
    /** By name, for statements that can say neither NOT NULL nor RENAME FIELDS. */
    HIVE
  }

  private static final String ONLY_NAMES = "RENAME FIELDS cannot be combined with any other change";

  private final Schema schema;
  private final Mode mode;
  private final UsedFields used;
  private final UpdateSchema update;
  private final List<String> descriptions = new ArrayList<>();
  private StatedType stated;

  public SchemaChanges(Table table, Mode mode) {
    this.mode = mode;
    // The update comes first: if the table moves on after it, the commit fails.
    update = table.updateSchema();
    schema = table.schema();
    used = new UsedFields(table);
  }

  public void evolveColumn(SqlName name, StatedType type) {
    stated = type;
    NestedField column =
        name.findIn(schema.columns())
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "Cannot change " + name + ": there is no such column"));
    evolve(
        column,
        column.isOptional()
            ? NestedField.optional(0, column.name(), type.type())
            : NestedField.required(0, column.name(), type.type()));
    update.apply();
  }

  /** Takes all of the table's columns, as a struct. */
  public void evolveColumns(StatedType columns) {
    stated = columns;
    evolveKeys(new TypeChange(null, schema.asStruct(), columns.type()));
  }

  /** Follows {@link #evolveColumns}, to which the column was stated under its old name. */
  public void renameColumn(NestedField column, String name) {
    TypeChange step =
        new TypeChange(
            column.name(), column.type(), stated.type().asStructType().fieldType(column.name()));
    if (!update.apply().findType(column.fieldId()).equals(column.type())) {
      throw step.refusal(
          "renaming it to " + name + " cannot be combined with a change of its type");
    }
    rename(column, name, step);
  }

  public List<String> descriptions() {
    return Collections.unmodifiableList(descriptions);
  }

  public void commit() {
    update.commit();
  }

  /** The field and all below it. */
  static Stream<NestedField> within(NestedField field) {
    return Stream.concat(
        Stream.of(field),
        field.type().isNestedType()
            ? field.type().asNestedType().fields().stream().flatMap(SchemaChanges::within)
            : Stream.empty());
  }

  private void evolve(NestedField old, NestedField wanted) {
    TypeChange step = new TypeChange(path(old), old.type(), wanted.type());
    if (mode != Mode.HIVE && old.isRequired() != wanted.isRequired()) {
      throw TypeChange.refusal(
          step.path,
          TypeText.of(old),
          TypeText.of(wanted),
          "NOT NULL can be neither set nor dropped");
    }
    if (wanted.doc() != null && !wanted.doc().equals(old.doc())) {
      update.updateColumnDoc(step.path, wanted.doc());
      descriptions.add("comment on " + step.path);
    }
    if (step.old.isNestedType() != step.wanted.isNestedType()) {
      throw step.refusal("a structured type cannot become a plain one, nor the other way round");
    }
    if (!step.old.isNestedType()) {
      widen(step);
    } else if (step.old.typeId() != step.wanted.typeId()) {
      throw step.refusal("a structured type cannot become one of another kind");
    } else if (step.old.isStructType()) {
      evolveKeys(step);
    } else {
      if (step.old.isMapType()) {
        checkMapKeyStays(step);
      }
      int last = step.oldParts().size() - 1;
      evolve(step.oldParts().get(last), step.wantedParts().get(last));
    }
  }

  private void widen(TypeChange step) {
    if (isSame(step.old, step.wanted)) {
      return;
    }
    if (mode == Mode.BY_POSITION) {
      throw step.refusal(ONLY_NAMES);
    }
    if (!TypeUtil.isPromotionAllowed(step.old, step.wanted.asPrimitiveType())) {
      throw step.refusal(
          "a type can only widen, from int to long, from float to double, or to a decimal's greater precision");
    }
    update.updateColumn(step.path, step.wanted.asPrimitiveType());
    descriptions.add("widen " + step.path + " from " + step.old + " to " + step.wanted);
  }

  /** Hive shows three of Iceberg's types as others. */
  private boolean isSame(Type old, Type wanted) {
    boolean isShownAsText = old.typeId() == Type.TypeID.TIME || old.typeId() == Type.TypeID.UUID;
    Type shown =
        isShownAsText
            ? Types.StringType.get()
            : old.typeId() == Type.TypeID.FIXED ? Types.BinaryType.get() : old;
    return wanted.equals(mode == Mode.HIVE ? shown : old);
  }

  private void checkMapKeyStays(TypeChange map) {
    int before = descriptions.size();
    boolean differs;
    try {
      evolve(map.oldParts().get(0), map.wantedParts().get(0));
      differs = descriptions.size() > before;
    } catch (IllegalArgumentException refused) {
      differs = true;
    }
    if (differs) {
      throw map.refusal("a map's key cannot change");
    }
  }

  private void evolveKeys(TypeChange struct) {
    if (mode == Mode.BY_POSITION) {
      pairByPosition(struct);
    } else {
      pairByName(struct);
    }
  }

  private void pairByPosition(TypeChange struct) {
    if (struct.oldParts().size() != struct.wantedParts().size()) {
      throw struct.refusal(ONLY_NAMES);
    }
    for (int i = 0; i < struct.oldParts().size(); i++) {
      NestedField old = struct.oldParts().get(i);
      NestedField wanted = struct.wantedParts().get(i);
      if (!stated.nameOf(wanted).matches(old.name())) {
        rename(old, wanted.name(), struct);
      }
      evolve(old, wanted);
    }
  }

  private void rename(NestedField key, String name, TypeChange struct) {
    checkUnused(key, "renamed", struct);
    update.renameColumn(path(key), name);
    descriptions.add("rename " + path(key) + " to " + TypeText.name(name));
  }

  private void pairByName(TypeChange struct) {
    List<NestedField> dropped = new ArrayList<>(struct.oldParts());
    List<NestedField> added = new ArrayList<>();
    List<String> order = new ArrayList<>();
    for (NestedField wanted : struct.wantedParts()) {
      Optional<NestedField> old = stated.nameOf(wanted).findIn(struct.oldParts());
      if (old.isPresent()) {
        dropped.remove(old.get());
        evolve(old.get(), wanted);
      } else {
        added.add(wanted);
      }
      order.add(old.orElse(wanted).name());
    }
    if (mode == Mode.HIVE && !dropped.isEmpty() && !added.isEmpty()) {
      throw struct.refusal(
          "dropping "
              + path(dropped.get(0))
              + " and adding "
              + struct.below(added.get(0).name())
              + " could be a rename that would lose its values: use two statements, or ALTER ICEBERG TABLE");
    }
    dropped.forEach(key -> drop(key, struct));
    added.forEach(key -> add(key, struct));
    List<String> unmoved =
        Stream.concat(
                struct.oldParts().stream().filter(key -> !dropped.contains(key)), added.stream())
            .map(NestedField::name)
            .collect(toList());
    if (!order.equals(unmoved)) {
      reorder(order, struct);
    }
  }

  private void drop(NestedField key, TypeChange struct) {
    checkUnused(key, "dropped", struct);
    update.deleteColumn(path(key));
    descriptions.add("drop " + path(key));
  }

  private void add(NestedField key, TypeChange struct) {
    if (hasNotNull(key)) {
      throw struct.refusal(
          struct.below(key.name()) + " is new, so NOT NULL cannot be set on it or within it");
    }
    update.addColumn(parentFor(key, struct), key.name(), key.type(), key.doc());
    descriptions.add("add " + struct.below(key.name()) + " " + TypeText.of(key));
  }

  /**
   * Iceberg also knows {@code a.element.element.k} as {@code a.element.k}, and would call the name
   * taken. It looks for another if it is given the array or map around the struct.
   */
  private String parentFor(NestedField key, TypeChange struct) {
    if (struct.path == null || schema.findField(struct.below(key.name())) == null) {
      return struct.path;
    }
    return Optional.ofNullable(
            TypeUtil.indexParents(schema.asStruct()).get(schema.findField(struct.path).fieldId()))
        .filter(around -> !schema.findType(around).isStructType())
        .map(schema::findColumnName)
        .orElse(struct.path);
  }

  /** A map's key is never NULL, whatever is stated. */
  private static boolean hasNotNull(NestedField key) {
    return within(key).filter(NestedField::isRequired).count()
        > within(key).filter(part -> part.type().isMapType()).count();
  }

  private void reorder(List<String> order, TypeChange struct) {
    for (int i = order.size() - 1; i >= 0; i--) {
      update.moveFirst(struct.below(order.get(i)));
    }
    descriptions.add(
        "reorder " + struct + " as " + order.stream().map(TypeText::name).collect(joining(", ")));
  }

  private void checkUnused(NestedField key, String fate, TypeChange struct) {
    Optional<String> user = used.userOf(key);
    if (user.isPresent()) {
      throw struct.refusal(path(key) + " cannot be " + fate + ", since " + user.get() + " uses it");
    }
  }

  /** Iceberg's own name for the field, which no other field has, whatever dots their names hold. */
  private String path(NestedField field) {
    return schema.findColumnName(field.fieldId());
  }
}
