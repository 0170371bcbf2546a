package dev.forager.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.type.Field;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.GZIPOutputStream;

/** A generated file, and what is read of it. */
public enum Shape {
  FLAT("16 flat columns, all read"),
  TWO_OF_FLAT("2 of the 16"),
  NESTED("5 fields of 4.7 KB nested records"),
  TEXT("Escapes and CJK"),
  SHUFFLED("Keys in varying order, some missing"),
  DEEP("Arrays and maps of decimals and timestamps"),
  GZIP("Flat, gzip"),
  CLEAN("Flat, skipping on, no bad rows"),
  CUT_1("1% cut lines"),
  CUT_50("50% cut lines"),
  MISTYPED_1("1% wrong types"),
  MISTYPED_50("50% wrong types"),
  LONG("Flat, ten times the data"),
  WIDE("Flat, ten times the columns");

  private static final long BYTES = 50_000_000;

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
        .resolve(this == GZIP ? "part.json.gz" : "part.json");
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

  private String nextRecord(Records records) {
    return switch (this) {
      case NESTED -> records.nested();
      case TEXT -> records.text();
      case SHUFFLED -> records.shuffled();
      case DEEP -> records.deep();
      case CUT_1 -> records.cut(1);
      case CUT_50 -> records.cut(50);
      case MISTYPED_1 -> records.mistyped(1);
      case MISTYPED_50 -> records.mistyped(50);
      case WIDE -> records.wide();
      default -> records.flat();
    };
  }

  /** Writes the file of each shape. */
  public static void main(String[] arguments) throws IOException {
    for (Shape shape : values()) {
      Files.createDirectories(shape.file().getParent());
      OutputStream file = Files.newOutputStream(shape.file());
      try (OutputStream out =
          new BufferedOutputStream(shape == GZIP ? new GZIPOutputStream(file) : file)) {
        Records records = new Records();
        for (long size = 0; size < shape.bytes(); ) {
          byte[] line = (shape.nextRecord(records) + "\n").getBytes(UTF_8);
          out.write(line);
          size += line.length;
        }
      }
    }
  }
}
