package dev.forager.core.internal.property;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Properties that are valid in the same places. Each joins its group as it is declared. */
public final class PropertyGroup {
  private static final int MOST_TYPING_SLIPS = 3;

  private final List<Property<?>> members = new ArrayList<>();

  public static PropertyGroup unionOf(PropertyGroup... groups) {
    PropertyGroup union = new PropertyGroup();
    Stream.of(groups).forEach(group -> union.members.addAll(group.members));
    return union;
  }

  <T> Property<T> declare(
      String name, String description, BiFunction<TableProperties, String, Optional<T>> parser) {
    Property<T> property = new Property<>(name, description, parser);
    members.add(property);
    return property;
  }

  Property<String> text(String name, String description) {
    return declare(name, description, TableProperties::text);
  }

  Property<Boolean> flag(String name, Boolean fallback, String description) {
    return declare(
            name,
            description,
            (given, key) -> given.choice(name, "true", "false").map(Boolean::parseBoolean))
        .withDefault(fallback);
  }

  Property<Long> number(String name, long min, long max, String description) {
    return declare(name, description, (given, key) -> given.number(name, min, max));
  }

  /** Takes the choices as {@code a|b|c}, of which the first is the default. */
  Property<String> choice(String name, String choices, String description) {
    String[] allowed = choices.split("\\|", -1);
    return declare(name, description, (given, key) -> given.choice(name, allowed))
        .withDefault(allowed[0]);
  }

  public List<Property<?>> members() {
    return Collections.unmodifiableList(members);
  }

  /** The members that another engine's JSON writer would have to obey, and does not. */
  public PropertyGroup shapingFiles() {
    PropertyGroup chosen = unionOf(this);
    chosen.members.removeIf(property -> !property.shapesFiles());
    return chosen;
  }

  public boolean declares(String name) {
    return members.stream().anyMatch(property -> property.isNamed(name));
  }

  /** Refuses an undeclared name that starts with the prefix in any letter case. */
  public void refuseUnknown(TableProperties given, String prefix) {
    for (String name : given.names()) {
      if (name.toLowerCase(Locale.ROOT).startsWith(prefix) && !declares(name)) {
        throw new InvalidTableException(
            "Unknown property "
                + name
                + "='"
                + given.text(name).orElse("")
                + "': "
                + alternativesTo(name, prefix));
      }
    }
  }

  /** Tells the user who gave an unknown name which ones exist with its prefix. */
  public String alternativesTo(String unknown, String prefix) {
    List<String> known =
        members.stream()
            .map(Property::toString)
            .filter(name -> name.startsWith(prefix))
            .collect(toList());
    return "there is no such property"
        + known.stream()
            .filter(name -> editDistance(unknown, name) <= MOST_TYPING_SLIPS)
            .min(Comparator.comparingInt(name -> editDistance(unknown, name)))
            .map(name -> " (did you mean " + name + "?)")
            .orElse("")
        + ", expected one of "
        + String.join(", ", known);
  }

  private static int editDistance(String from, String to) {
    int[] distances = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = distances[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = distances[j + 1];
        distances[j + 1] = Math.min(replaced, Math.min(distances[j], diagonal) + 1);
      }
    }
    return distances[to.length()];
  }
}
