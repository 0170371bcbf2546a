package dev.forager.itests;

import java.util.stream.IntStream;

/** The table {@code numbers}, whose column {@code n} has 0 to 59, and which three tasks read. */
final class Numbers {
  private Numbers() {}

  static void create(Hive hive) throws Exception {
    for (int file = 0; file < 3; file++) {
      hive.write(
          "numbers/" + file,
          IntStream.range(file * 20, file * 20 + 20)
              .mapToObj(n -> "{'n':" + n + "}")
              .toArray(String[]::new));
    }
    hive.createTable("numbers", "n INT");
    hive.splitEvery(180);
  }
}
