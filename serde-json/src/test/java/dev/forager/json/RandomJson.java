package dev.forager.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Generates JSON text, well-formed and damaged. */
final class RandomJson {
  private static final String MUTATIONS = "{}[]\",:\\0123456789eE+-.tfnu \t\0\u001fx/";

  private RandomJson() {}

  static String object(Random random, int depth) {
    return several(
            random,
            5,
            () -> space(random) + key(random) + space(random) + ":" + value(random, depth - 1))
        .collect(joining(",", "{", space(random) + "}"));
  }

  static String value(Random random, int depth) {
    String value =
        switch (random.nextInt(depth > 0 ? 6 : 4)) {
          case 0 ->
              Seeded.oneOf(
                  random,
                  "null",
                  "true",
                  "false",
                  "0",
                  "7",
                  "-12",
                  "\"3\"",
                  "\"\"",
                  "NaN",
                  "-Infinity");
          case 1 -> number(random);
          case 2 -> Integer.toString(random.nextInt(100));
          case 3 -> string(random);
          case 4 -> object(random, depth);
          default ->
              several(random, 4, () -> value(random, depth - 1))
                  .collect(joining(",", "[", space(random) + "]"));
        };
    return space(random) + value + space(random);
  }

  static String number(Random random) {
    String whole = random.nextInt(4) == 0 ? "0" : (1 + random.nextInt(9)) + digits(random);
    return Seeded.oneOf(random, "", "", "-")
        + whole
        + (random.nextBoolean() ? "" : "." + random.nextInt(10) + digits(random))
        + (random.nextInt(4) > 0
            ? ""
            : Seeded.oneOf(random, "e", "E", "e+", "e-") + random.nextInt(40));
  }

  static byte[] dirtyFile(Random random) {
    String start =
        Seeded.oneOf(
            random, "", "", "", "\ufeff", "\n\n", "[", "[\n", "{\n\"a\":1}\n", "{\"root\":[");
    return several(
            random,
            8,
            () -> {
              String record = object(random, 2);
              String damaged =
                  Seeded.oneOf(
                      random,
                      record,
                      record,
                      record,
                      "[" + record + "]",
                      "{\"root\":[" + record + "]}",
                      "{\"root\":" + record + ",\"a\":1}",
                      record.replace(",", ",\n  "),
                      record.replace('"', '\'') + " // note",
                      "tag " + record,
                      mutate(random, record),
                      value(random, 1));
              return damaged
                  + Seeded.oneOf(
                      random,
                      "\n",
                      "\n",
                      "\r\n",
                      "\r",
                      "",
                      ",\n  ",
                      "\n\n",
                      "\0",
                      "\n\u001e",
                      "\n \n\t");
            })
        .collect(joining("", start, ""))
        .getBytes(UTF_8);
  }

  static String mutate(Random random, String text) {
    StringBuilder mutant = new StringBuilder(text);
    int at = text.offsetByCodePoints(0, random.nextInt(text.codePointCount(0, text.length())));
    String other = Character.toString(MUTATIONS.charAt(random.nextInt(MUTATIONS.length())));
    int next = text.offsetByCodePoints(at, 1);
    return (switch (random.nextInt(4)) {
          case 0 -> mutant.insert(at, other);
          case 1 -> mutant.replace(at, next, other);
          case 2 -> mutant.delete(at, next);
          default -> mutant.delete(next, text.length());
        })
        .toString();
  }

  static <T> Stream<T> several(Random random, int atMost, Supplier<T> next) {
    return Stream.generate(next).limit(random.nextInt(atMost + 1));
  }

  private static String digits(Random random) {
    return several(
            random,
            Seeded.oneOf(random, 3, 9, 22),
            () -> Seeded.oneOf(random, "0", "9", "5", "1", "4", "8"))
        .collect(joining());
  }

  private static String key(Random random) {
    return random.nextInt(8) == 0
        ? string(random)
        : Seeded.oneOf(
            random,
            "\"a\"",
            "\"b\"",
            "\"c\"",
            "\"A\"",
            "\"\\u0062\"",
            "\"a_key_longer_than_two_words\"",
            "\"a_key_longer_than_two_wordz\"");
  }

  private static String string(Random random) {
    return several(
            random,
            6,
            () ->
                Seeded.oneOf(
                    random,
                    "x",
                    "plain text",
                    "é",
                    "雪",
                    "😀",
                    "}{",
                    "\\\"",
                    "\\\\",
                    "\\/",
                    "\\n",
                    "\\u00e9",
                    "\\ud83d\\ude00",
                    "\u007f"))
        .collect(joining("", "\"", "\""));
  }

  private static String space(Random random) {
    return Seeded.oneOf(random, "", "", "", "", " ", "\t ");
  }
}
