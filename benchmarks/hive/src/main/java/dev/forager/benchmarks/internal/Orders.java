package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.type.Field;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates orders of 14 short fields as Python's {@code json.dumps} writes them, with a space
 * after each colon and comma. They have a date, a time, a decimal, and a note with some Chinese.
 */
final class Orders {
  static final String RARE_PHRASE = "never arrived";

  private static final String[] STATUSES = {"placed", "paid", "shipped", "delivered", "returned"};
  private static final String[] COUNTRIES = {"CN", "US", "DE", "BR", "IN", "JP", "FR", "NG"};
  private static final String[] CHANNELS = {"web", "android", "ios", "partner api"};
  private static final String[] NOTE_WORDS =
      "please leave the parcel at door after noon call before arriving never mind gift wrap no invoice 请放在门口 谢谢 周末送货 发票"
          .split(" ");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private final Random random;
  private final boolean escapesNonAscii;
  private long id;

  /** Each part has ids of its own. Python escapes all but ASCII unless it is told not to. */
  Orders(int part, boolean escapesNonAscii) {
    this.escapesNonAscii = escapesNonAscii;
    random = new Random(20_250_521 + part);
    id = part * 1_000_000L;
  }

  String next() {
    LocalDateTime placed =
        LocalDateTime.of(2024, 1, 1, 0, 0).plusSeconds(random.nextInt(60_000_000));
    List<String> values =
        List.of(
            Long.toString(++id),
            Integer.toString(random.nextInt(2_000_000)),
            quote(pick(STATUSES)),
            quote(pick(COUNTRIES)),
            quote(pick(CHANNELS)),
            quote("SKU-" + random.nextInt(50_000)),
            Integer.toString(1 + random.nextInt(20)),
            Double.toString(random.nextInt(50_000) / 100.0),
            Double.toString(random.nextInt(30) / 100.0),
            Boolean.toString(random.nextInt(5) == 0),
            random.nextInt(4) == 0 ? quote("SAVE" + random.nextInt(100)) : "null",
            quote(TIME.format(placed)),
            quote(placed.toLocalDate().plusDays(random.nextInt(10)).toString()),
            quote(note()));
    List<Field> columns = Schemas.orders();
    return IntStream.range(0, values.size())
        .mapToObj(i -> quote(columns.get(i).name()) + ": " + values.get(i))
        .collect(joining(", ", "{", "}"));
  }

  private String note() {
    String words =
        Stream.generate(() -> pick(NOTE_WORDS)).limit(1 + random.nextInt(9)).collect(joining(" "));
    return random.nextInt(5000) == 0 ? words + " " + RARE_PHRASE : words;
  }

  private String pick(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String quote(String text) {
    return text.chars()
        .mapToObj(
            unit ->
                unit > 0x7F && escapesNonAscii
                    ? "\\u" + HexFormat.of().toHexDigits((char) unit)
                    : Character.toString(unit))
        .collect(joining("", "\"", "\""));
  }
}
