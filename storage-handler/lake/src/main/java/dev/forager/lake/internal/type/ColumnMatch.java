package dev.forager.lake.internal.type;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A declared type, paired part by part with the stored one. Fields are matched by name in any
 * letter case. The match of a whole table is that of a struct, with an empty path.
 */
public final class ColumnMatch<T> {
  private final String path;
  private final ColumnType declared;
  private final StoredType<T> stored;
  private final int position;
  private final List<ColumnMatch<T>> parts = new ArrayList<>();
  private final List<String> ambiguities = new ArrayList<>();

  private ColumnMatch(String path, ColumnType declared, StoredType<T> stored, int position) {
    this.path = path;
    this.declared = declared;
    this.stored = stored;
    this.position = position;
    if (stored != null && declared.is(stored.type().kind())) {
      List<String> storedNames = stored.names();
      declared
          .fields()
          .forEach(field -> parts.add(matchPart(storedNames, field.name(), field.type())));
    }
  }

  public static <T> ColumnMatch<T> of(ColumnType declared, StoredType<T> stored) {
    return new ColumnMatch<>("", declared, stored, 0);
  }

  private ColumnMatch<T> matchPart(List<String> storedNames, String name, ColumnType type) {
    String partPath = Field.pathBelow(path, name);
    List<String> found = storedNames.stream().filter(name::equalsIgnoreCase).collect(toList());
    if (found.isEmpty()) {
      return new ColumnMatch<>(partPath, type, null, -1);
    }
    if (found.size() > 1) {
      ambiguities.add(partPath + " could be " + String.join(" or ", found));
    }
    int index = storedNames.indexOf(found.get(0));
    return new ColumnMatch<>(partPath, type, stored.children().get(index), index);
  }

  public String path() {
    return path;
  }

  public ColumnType declared() {
    return declared;
  }

  public boolean isStored() {
    return stored != null;
  }

  public StoredType<T> stored() {
    return stored;
  }

  /** The index among the stored parts of the enclosing type. */
  public int position() {
    return position;
  }

  /** In the declared order. */
  public List<ColumnMatch<T>> parts() {
    return parts;
  }

  TypeCompatibility compatibility() {
    return TypeCompatibility.of(stored.type(), declared);
  }

  /** This match and all below it. */
  public Stream<ColumnMatch<T>> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(ColumnMatch::all));
  }

  /**
   * Refuses, all at once, what cannot be read whole.
   *
   * @param mayNarrow the stored types that also stand for narrower ones, which the format lacks
   */
  public ColumnMatch<T> checkReadable(String table, Predicate<StoredType<T>> mayNarrow) {
    List<String> faults = new ArrayList<>();
    for (ColumnMatch<T> match : all().filter(ColumnMatch::isStored).collect(toList())) {
      faults.addAll(match.ambiguities);
      if (match.compatibility() == TypeCompatibility.NONE
          || (match.compatibility() == TypeCompatibility.NARROWER
              && !mayNarrow.test(match.stored))) {
        faults.add(match.difference());
      }
    }
    if (!faults.isEmpty()) {
      throw new InvalidTableException(
          "Cannot read " + table + " as declared: " + String.join("; ", faults));
    }
    return this;
  }

  /**
   * Refuses, all at once, what would lose values in a write.
   *
   * @param replacesRows whether stored rows give way to the written ones
   */
  public void checkWritable(String table, boolean replacesRows) {
    List<String> faults = new ArrayList<>();
    for (ColumnMatch<T> match : all().collect(toList())) {
      faults.addAll(match.ambiguities);
      if (!match.isStored()) {
        faults.add(match.path + " is declared but not stored");
      } else if (match.compatibility() != TypeCompatibility.EXACT) {
        faults.add(match.difference());
      } else if (replacesRows) {
        match.undeclared().forEach(name -> faults.add(name + " is stored but not declared"));
      }
    }
    if (!faults.isEmpty()) {
      throw new InvalidTableException(
          "Cannot write to " + table + " without losing values: " + String.join("; ", faults));
    }
  }

  private Stream<String> undeclared() {
    return IntStream.range(0, stored.children().size())
        .filter(index -> parts.stream().noneMatch(part -> part.position == index))
        .mapToObj(index -> Field.pathBelow(path, stored.names().get(index)));
  }

  private String difference() {
    return path + " is stored as " + stored + " but declared as " + declared;
  }
}
