package dev.forager.lake.internal.type;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.hive.DeclaredColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/**
 * A declared type, paired part by part with the stored one. Fields are matched by name in any
 * letter case. The match of a whole table is that of a struct, with an empty path.
 */
public final class Match<T> {
  private final String path;
  private final TypeInfo declared;
  private final StoredType<T> stored;
  private final int position;
  private final List<Match<T>> parts = new ArrayList<>();
  private final List<String> ambiguities = new ArrayList<>();

  private Match(String path, TypeInfo declared, StoredType<T> stored, int position) {
    this.path = path;
    this.declared = declared;
    this.stored = stored;
    this.position = position;
    if (stored != null && stored.category() == declared.getCategory()) {
      List<String> names = Hierarchy.names(declared);
      List<TypeInfo> types = Hierarchy.parts(declared);
      for (int i = 0; i < names.size(); i++) {
        parts.add(matchPart(names.get(i), types.get(i)));
      }
    }
  }

  public static <T> Match<T> of(DeclaredColumns declared, StoredType<T> stored) {
    return new Match<>(
        "", TypeInfoFactory.getStructTypeInfo(declared.names(), declared.types()), stored, 0);
  }

  private Match<T> matchPart(String name, TypeInfo type) {
    String partPath = Hierarchy.below(path, name);
    List<String> found = stored.names().stream().filter(name::equalsIgnoreCase).collect(toList());
    if (found.isEmpty()) {
      return new Match<>(partPath, type, null, -1);
    }
    if (found.size() > 1) {
      ambiguities.add(partPath + " could be " + String.join(" or ", found));
    }
    int index = stored.names().indexOf(found.get(0));
    return new Match<>(partPath, type, stored.children().get(index), index);
  }

  public String path() {
    return path;
  }

  public TypeInfo declared() {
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
  public List<Match<T>> parts() {
    return parts;
  }

  public Fit fit() {
    if (stored.category() != declared.getCategory()) {
      return Fit.NONE;
    }
    return stored.category() == Category.PRIMITIVE
        ? Fit.of(stored.primitive(), (PrimitiveTypeInfo) declared)
        : Fit.EXACT;
  }

  /** This match and all below it. */
  public Stream<Match<T>> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(Match::all));
  }

  /**
   * Refuses, all at once, what cannot be read whole.
   *
   * @param mayNarrow the stored types that also stand for narrower ones, which the format lacks
   */
  public Match<T> checkReadable(String table, Predicate<StoredType<T>> mayNarrow) {
    List<String> faults = new ArrayList<>();
    for (Match<T> match : all().filter(Match::isStored).collect(toList())) {
      faults.addAll(match.ambiguities);
      if (match.fit() == Fit.NONE
          || (match.fit() == Fit.NARROWER && !mayNarrow.test(match.stored))) {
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
    for (Match<T> match : all().collect(toList())) {
      faults.addAll(match.ambiguities);
      if (!match.isStored()) {
        faults.add(match.path + " is declared but not stored");
      } else if (match.fit() != Fit.EXACT) {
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
    return IntStream.range(0, stored.names().size())
        .filter(index -> parts.stream().noneMatch(part -> part.position == index))
        .mapToObj(index -> Hierarchy.below(path, stored.names().get(index)));
  }

  private String difference() {
    return path + " is stored as " + stored + " but declared as " + declared.getTypeName();
  }
}
