package dev.forager.core.internal.scan;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The fields of a row or struct that a query reads. */
public final class Projection {
  public static final Projection ALL = new Projection(true, Collections.emptyMap());

  private final boolean everything;
  private final Map<Integer, Projection> fields;

  private Projection(boolean everything, Map<Integer, Projection> fields) {
    this.everything = everything;
    this.fields = fields;
  }

  /**
   * The columns at {@code positions}, each narrowed to the dotted {@code paths} that lead into it.
   * Names may hold dots too, so a column is read whole wherever its paths leave any doubt.
   */
  public static Projection of(
      ColumnType row, Collection<Integer> positions, Collection<String> paths) {
    Map<Integer, Projection> fields = new HashMap<>();
    for (int position : positions) {
      if (position < row.fields().size()) {
        fields.put(position, narrow(row.fields().get(position), paths));
      }
    }
    return new Projection(false, fields);
  }

  private static Projection narrow(Field field, Collection<String> paths) {
    ColumnType type = field.type();

    List<Field> children = type.fields();
    List<String> rests = new ArrayList<>();
    for (String path : paths) {
      if (leadsTo(field, path)) {
        rests.add(path.substring(Math.min(path.length(), field.name().length() + 1)));
      }
    }
    boolean understood =
        rests.stream().allMatch(rest -> children.stream().anyMatch(child -> leadsTo(child, rest)));
    if (type.kind() != ColumnType.Kind.STRUCT || rests.isEmpty() || !understood) {
      return ALL;
    }
    List<Integer> positions =
        IntStream.range(0, children.size())
            .filter(i -> rests.stream().anyMatch(rest -> leadsTo(children.get(i), rest)))
            .boxed()
            .collect(toList());
    return of(type, positions, rests);
  }

  private static boolean leadsTo(Field field, String path) {
    int length = field.name().length();
    return path.regionMatches(true, 0, field.name(), 0, length)
        && (path.length() == length || path.charAt(length) == '.');
  }

  public boolean reads(int position) {
    return everything || fields.containsKey(position);
  }

  /** What is read of the field at {@code position}. Arrays and maps are read whole. */
  public Projection within(int position) {
    return fields.getOrDefault(position, ALL);
  }
}
