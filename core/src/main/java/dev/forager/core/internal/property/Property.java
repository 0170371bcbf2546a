package dev.forager.core.internal.property;

import dev.forager.core.internal.InvalidTableException;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The one declaration of a property or a setting. A name that ends in a placeholder, such as {@code
 * mapping.<name>}, stands for a family of them.
 */
public final class Property<T> {
  private final String name;
  private final String description;
  private final BiFunction<TableProperties, String, Optional<T>> parser;
  private Optional<T> fallback = Optional.empty();
  private boolean shapesFiles;

  Property(
      String name, String description, BiFunction<TableProperties, String, Optional<T>> parser) {
    this.name = name;
    this.description = description;
    this.parser = parser;
  }

  Property<T> withDefault(T value) {
    fallback = Optional.ofNullable(value);
    return this;
  }

  /** See {@link PropertyGroup#shapingFiles}. */
  Property<T> shapingFiles() {
    shapesFiles = true;
    return this;
  }

  /** Of a family, what its names start with. */
  public String name() {
    return name.replaceFirst("<.*", "");
  }

  public boolean isNamed(String given) {
    return name.endsWith(">") ? given.startsWith(name()) : given.equals(name);
  }

  /** In the Markdown of the reference page. */
  public String description() {
    return description;
  }

  public Optional<T> fallback() {
    return fallback;
  }

  boolean shapesFiles() {
    return shapesFiles;
  }

  /**
   * The value, if one is given.
   *
   * @throws InvalidTableException if it is bad
   */
  public Optional<T> find(TableProperties given) {
    return parser.apply(given, name);
  }

  /** The value or the default, of a property that has one. */
  public T get(TableProperties given) {
    return find(given).orElseGet(fallback::get);
  }

  public InvalidTableException invalidIn(TableProperties given, String allowed) {
    return given.invalid(name, allowed);
  }

  @Override
  public String toString() {
    return name;
  }
}
