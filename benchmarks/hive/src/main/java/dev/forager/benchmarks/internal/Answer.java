package dev.forager.benchmarks.internal;

import dev.forager.core.internal.bytes.ByteWords;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A digest of all the values that a reader returned, by which readers are compared. */
public final class Answer {
  private long digest;

  /**
   * Takes a row of booleans, numbers, strings, local times, lists (structs too) and maps. A row of
   * NULLs counts for nothing, since that is how some readers skip a bad one.
   */
  public void add(List<?> row) {
    digest += of(row);
  }

  /** The first reader of a shape in a run sets its answer, and all the others must match it. */
  public void check(Shape shape, String reader) throws IOException {
    Path file = Shape.folder().resolve("answers").resolve(shape.name());
    Files.createDirectories(file.getParent());
    if (Files.notExists(file)) {
      Files.writeString(file, Long.toString(digest));
    }
    if (digest == 0 || !Files.readString(file).equals(Long.toString(digest))) {
      throw new IllegalStateException(reader + " gives another answer for " + shape);
    }
  }

  private static long of(Object value) {
    if (value instanceof List<?> list) {
      return IntStream.range(0, list.size())
          .mapToLong(i -> ByteWords.mix(of(list.get(i)) * (2L * i + 1)))
          .sum();
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .mapToLong(entry -> of(Arrays.asList(entry.getKey(), entry.getValue())))
          .sum();
    }
    return value == null
        ? 0
        : (value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value)
                .toString()
                .hashCode()
            | 1L << 40;
  }
}
