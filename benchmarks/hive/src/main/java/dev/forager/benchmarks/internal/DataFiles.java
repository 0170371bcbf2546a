package dev.forager.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;

/** Writes the file of each shape, and the files of the table that whole queries read. */
public final class DataFiles {
  private static final int ORDER_FILES = 9;

  private DataFiles() {}

  static Path orders() {
    return Shape.folder().resolve("data").resolve("orders");
  }

  /** The first of the orders again, a few to a file. */
  static Path smallFiles() {
    return Shape.folder().resolve("data").resolve("small-files");
  }

  public static void main(String[] arguments) throws IOException {
    for (Shape shape : Shape.values()) {
      write(shape.file(), shape.bytes(), recordsOf(shape));
    }
    writeOrders();
    Orders orders = new Orders(0, false);
    for (int part = 0; part < 5000; part++) {
      write(smallFiles().resolve(part + ".json"), 4000, orders::next);
    }
  }

  static void writeOrders() throws IOException {
    for (int part = 0; part < ORDER_FILES; part++) {
      write(orders().resolve(part + ".json"), Shape.BYTES, new Orders(part, part % 2 == 1)::next);
    }
  }

  private static Supplier<String> recordsOf(Shape shape) throws IOException {
    Records records = new Records();
    return switch (shape) {
      case SPACED, SPACED_GZIP -> new Orders(0, false)::next;
      case SPACED_ESCAPED -> new Orders(0, true)::next;
      case WEBHOOKS, WEBHOOKS_GZIP -> PublicRecords.webhooks();
      case EARTHQUAKES -> PublicRecords.earthquakes();
      case NESTED -> records::nested;
      case TEXT -> records::text;
      case SHUFFLED -> records::shuffled;
      case DEEP -> records::deep;
      case CUT_1 -> () -> records.cut(1);
      case CUT_50 -> () -> records.cut(50);
      case MISTYPED_1 -> () -> records.mistyped(1);
      case MISTYPED_50 -> () -> records.mistyped(50);
      case WIDE -> records::wide;
      default -> records::flat;
    };
  }

  private static void write(Path file, long bytes, Supplier<String> records) throws IOException {
    Files.createDirectories(file.getParent());
    OutputStream stored = Files.newOutputStream(file);
    try (OutputStream out =
        new BufferedOutputStream(
            file.toString().endsWith(".gz") ? new GZIPOutputStream(stored) : stored)) {
      for (long size = 0; size < bytes; ) {
        byte[] line = (records.get() + "\n").getBytes(UTF_8);
        out.write(line);
        size += line.length;
      }
    }
  }
}
