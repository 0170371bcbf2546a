package dev.forager.json.internal.infer;

import dev.forager.core.internal.column.Column;
import dev.forager.core.internal.column.ListColumn;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.table.JsonPath.Step;
import dev.forager.json.internal.table.KeyMapping;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A column, a field of a struct, or the elements of an array or a map, and the place that it reads.
 */
final class DeclaredPart {
  final Field field;
  final String path;
  final RecordPlace place;

  /** One for each of its type's fields. */
  final List<DeclaredPart> parts = new ArrayList<>();

  final Optional<ObservedCuts> cuts;
  private boolean hadValue;

  DeclaredPart(Field field, String path, RecordPlace place, KeyMapping keys) {
    this.field = field;
    this.path = path;
    this.place = place;
    ColumnType type = field.type();
    cuts = Optional.of(type).filter(ObservedCuts::canOccurIn).map(ObservedCuts::new);
    cuts.ifPresent(place::watch);
    if (type.is(Kind.STRUCT)) {
      for (Field part : type.fields()) {
        parts.add(
            new DeclaredPart(
                part,
                Field.pathBelow(path, part.name()),
                place.at(Step.toKey(keys.keyOf(part.name()))),
                keys));
      }
    } else if (type.is(Kind.ARRAY)) {
      parts.add(new DeclaredPart(type.fields().get(0), path + "[]", place.elements(), keys));
    } else if (type.is(Kind.MAP)) {
      parts.add(new DeclaredPart(type.fields().get(0), path + ".key", new RecordPlace(keys), keys));
      parts.add(new DeclaredPart(type.fields().get(1), path + ".value", place.mapValues(), keys));
    } else {
      place.takeEveryKey();
    }
  }

  /**
   * For this and its parts, tests of whether the reader's row gives them a first value. Each is
   * true once it has found one.
   */
  Stream<BooleanSupplier> watchers(Column column, IntSupplier rows) {
    IntSupplier rowsOfParts =
        column instanceof ListColumn ? () -> ((ListColumn) column).entries : rows;
    return Stream.concat(
        hadValue
            ? Stream.empty()
            : Stream.<BooleanSupplier>of(() -> findsValue(column, rows.getAsInt())),
        IntStream.range(0, parts.size())
            .boxed()
            .flatMap(i -> parts.get(i).watchers(column.parts[i], rowsOfParts)));
  }

  private boolean findsValue(Column column, int rows) {
    for (int row = 0; row < rows; row++) {
      hadValue |= !column.isNull[row];
    }
    return hadValue;
  }

  boolean wasFilled() {
    return hadValue || place.hadValueInBadRow();
  }

  Stream<DeclaredPart> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(DeclaredPart::all));
  }
}
