package dev.forager.benchmarks.internal;

import dev.forager.core.internal.type.Field;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A file, and what is read of it. */
public enum Shape {
  SPACED("14 short fields as Python spaces them, all read"),
  SPACED_ESCAPED("The same, with its Chinese escaped"),
  WEBHOOKS("GitHub webhooks of 58 kinds, 5 fields"),
  EARTHQUAKES("Earthquakes, 5 fields"),
  FLAT("16 flat columns, all read"),
  TWO_OF_FLAT("2 of the 16"),
  NESTED("5 fields of 4.7 KB nested records"),
  TEXT("Escapes and CJK"),
  SHUFFLED("Keys in varying order, some missing"),
  DEEP("Arrays and maps of decimals and timestamps"),
  SPACED_GZIP("14 short fields, gzip"),
  WEBHOOKS_GZIP("GitHub webhooks, gzip"),
  CLEAN("Flat, skipping on, no bad rows"),
  CUT_1("1% cut lines"),
  CUT_50("50% cut lines"),
  MISTYPED_1("1% wrong types"),
  MISTYPED_50("50% wrong types"),
  LONG("Flat, ten times the data"),
  WIDE("Flat, ten times the columns");

  static final long BYTES = 50_000_000;

  private final String description;

  Shape(String description) {
    this.description = description;
  }

  static Path folder() {
    return Path.of(System.getProperty("forager.benchmarks"));
  }

  String description() {
    return description;
  }

  public Path file() {
    return folder()
        .resolve("data")
        .resolve(name().toLowerCase(Locale.ROOT))
        .resolve(name().endsWith("GZIP") ? "part.json.gz" : "part.json");
  }

  /** The size of the JSON, to within a record. */
  long bytes() {
    return this == LONG ? 10 * BYTES : BYTES;
  }

  public boolean skipsBadRows() {
    return EnumSet.range(CLEAN, MISTYPED_50).contains(this);
  }

  List<Field> declared() {
    return switch (this) {
      case SPACED, SPACED_ESCAPED, SPACED_GZIP -> Schemas.orders();
      case WEBHOOKS, WEBHOOKS_GZIP -> Schemas.webhooks();
      case EARTHQUAKES -> Schemas.earthquakes();
      case NESTED -> Schemas.nested();
      case TEXT -> Schemas.text();
      case DEEP -> Schemas.deep();
      case WIDE -> Schemas.wide();
      default -> Schemas.flat("");
    };
  }

  /** Peers are told of these columns alone, which is the kindest way to ask them. */
  public List<Field> read() {
    return declared().stream()
        .filter(column -> this != TWO_OF_FLAT || Set.of("country", "price").contains(column.name()))
        .toList();
  }
}
