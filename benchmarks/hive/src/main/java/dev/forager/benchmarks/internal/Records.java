package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.type.Field;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates the records of each shape. */
final class Records {
  private static final String[] WORDS =
      "data lake table query river stone cloud engine north signal orange window paper market silver garden"
          .split(" ");
  private static final String[] EVENTS = {"view", "click", "search", "add_to_cart", "purchase"};
  private static final String[] COUNTRIES = {"CN", "US", "DE", "BR", "IN", "JP", "FR", "NG"};
  private static final String[] TEXT = {
    "杭州的天气很好",
    "データを読む",
    "데이터",
    "\\\"quoted\\\"",
    "line\\n",
    "\\u00e9t\\u00e9",
    "C:\\\\data\\\\file",
    "plain words here",
    "😀",
    "\\ud83d\\ude00"
  };

  private final Random random = new Random(20_250_521);
  private long id;

  String flat() {
    return object(flatMembers(""));
  }

  String wide() {
    return object(
        IntStream.range(0, 10).boxed().flatMap(i -> flatMembers("_" + i).stream()).toList());
  }

  String shuffled() {
    List<String> members = new ArrayList<>(flatMembers(""));
    Collections.shuffle(members, random);
    return object(members.subList(0, 10 + random.nextInt(7)));
  }

  /** Some lines are cut inside a key. After a cut between tokens, DuckDB gives other rows. */
  String cut(int percent) {
    String record = flat();
    return random.nextInt(100) < percent
        ? record.substring(0, record.lastIndexOf("\":", 5 + random.nextInt(record.length() - 5)))
        : record;
  }

  String mistyped(int percent) {
    String record = flat();
    return random.nextInt(100) < percent
        ? record.replaceFirst("\"quantity\":[0-9]+", "\"quantity\":\"n/a\"")
        : record;
  }

  private List<String> flatMembers(String suffix) {
    List<String> values =
        List.of(
            Long.toString(++id),
            Integer.toString(random.nextInt(10_000_000)),
            Long.toString(1_700_000_000_000L + random.nextInt(Integer.MAX_VALUE)),
            quote(pick(EVENTS)),
            quote(pick(COUNTRIES)),
            quote(Long.toHexString(random.nextLong())),
            quote(url()),
            quote(words(3)),
            quote(words(1)),
            Integer.toString(1 + random.nextInt(20)),
            Integer.toString(random.nextInt(5000)),
            number(50_000, 2),
            number(90_000_000, 6),
            number(10_000, 4),
            Boolean.toString(random.nextBoolean()),
            random.nextInt(10) == 0 ? "null" : Boolean.toString(random.nextInt(20) == 0));
    List<Field> columns = Schemas.flat(suffix);
    return IntStream.range(0, values.size())
        .mapToObj(i -> member(columns.get(i).name(), values.get(i)))
        .toList();
  }

  /** An event of about 4.7 KB, most of which is links, people and commits that no query reads. */
  String nested() {
    String commits =
        array(
            5 + random.nextInt(3),
            () ->
                object(
                    member("sha", quote(sha())),
                    member("author", person()),
                    member("message", quote(words(4 + random.nextInt(16)) + "\\n")),
                    member("distinct", "true"),
                    member("url", quote(url() + "/" + sha())),
                    member("lines", array(3, () -> Integer.toString(random.nextInt(900))))));
    return object(
        member("id", Long.toString(++id)),
        member("type", quote(pick(EVENTS))),
        member("actor", person()),
        member(
            "repo",
            object(
                member("id", Integer.toString(random.nextInt(90_000_000))),
                member("name", quote(words(2))),
                member("owner", person()),
                member("url", quote(url())),
                member("description", quote(words(20))),
                member("topics", array(4, () -> quote(words(1)))),
                member("score", number(100_000, 3)))),
        member(
            "payload",
            object(
                member("push_id", Long.toString(random.nextLong() >>> 24)),
                member("size", Integer.toString(random.nextInt(40))),
                member("head", quote(sha())),
                member("before", quote(sha())),
                member("commits", commits),
                member("body", quote(words(30))))),
        member("public", "true"),
        member("org", "null"),
        member("created_at", time()));
  }

  private String person() {
    return object(
        member("id", Integer.toString(random.nextInt(90_000_000))),
        member("login", quote(words(1) + random.nextInt(9999))),
        member("gravatar_id", quote("")),
        member("url", quote(url())),
        member("avatar_url", quote(url())),
        member("followers_url", quote(url())),
        member("site_admin", "false"));
  }

  String text() {
    return object(
        member("id", Long.toString(++id)),
        member("title", quote(several(3, " ", () -> pick(TEXT)))),
        member("body", quote(several(10 + random.nextInt(30), " ", () -> pick(TEXT)))));
  }

  String deep() {
    Supplier<String> item =
        () ->
            object(
                member("sku", quote(words(1))),
                member("price", number(100_000, 2)),
                member("shipped", time()),
                member(
                    "sizes", array(random.nextInt(4), () -> Integer.toString(random.nextInt(50)))));
    String totals =
        object(
            IntStream.range(0, 1 + random.nextInt(4))
                .mapToObj(
                    i ->
                        member(
                            COUNTRIES[i],
                            array(1 + random.nextInt(4), () -> number(10_000_000, 4))))
                .toList());
    return object(
        member("id", Long.toString(++id)),
        member("placed", time()),
        member("items", array(1 + random.nextInt(6), item)),
        member("totals", totals));
  }

  private String time() {
    return quote(
        DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT)
            .format(
                Instant.ofEpochMilli(1_700_000_000_000L + random.nextInt(Integer.MAX_VALUE))
                    .atOffset(ZoneOffset.UTC)));
  }

  private String number(int bound, int scale) {
    return BigDecimal.valueOf(random.nextInt(bound), scale).toPlainString();
  }

  private String url() {
    return "https://example.org/"
        + several(1 + random.nextInt(3), "/", () -> pick(WORDS))
        + "/"
        + random.nextInt(100_000);
  }

  private String sha() {
    return several(5, "", () -> String.format(Locale.ROOT, "%08x", random.nextInt()));
  }

  private String words(int count) {
    return several(count, " ", () -> pick(WORDS));
  }

  private String pick(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String several(int count, String separator, Supplier<String> next) {
    return Stream.generate(next).limit(count).collect(joining(separator));
  }

  private static String array(int count, Supplier<String> next) {
    return "[" + several(count, ",", next) + "]";
  }

  private static String object(String... members) {
    return object(List.of(members));
  }

  private static String object(List<String> members) {
    return "{" + String.join(",", members) + "}";
  }

  private static String member(String key, String value) {
    return quote(key) + ":" + value;
  }

  private static String quote(String text) {
    return '"' + text + '"';
  }
}
