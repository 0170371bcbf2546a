package dev.forager.benchmarks.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Collectors;

/** The figures of a run by name, in one file that each of its programs adds to. */
final class Figures {
  private Figures() {}

  static void add(String name, double figure) throws IOException {
    Files.writeString(
        file(), name + "=" + figure + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  static Map<String, Double> all() throws IOException {
    return Files.readAllLines(file()).stream()
        .map(line -> line.split("=", 2))
        .collect(Collectors.toMap(parts -> parts[0], parts -> Double.valueOf(parts[1])));
  }

  private static Path file() {
    return Shape.folder().resolve("results").resolve("figures.txt");
  }
}
