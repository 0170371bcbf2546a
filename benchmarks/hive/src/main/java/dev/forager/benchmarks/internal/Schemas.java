package dev.forager.benchmarks.internal;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that are declared over each kind of record. */
final class Schemas {
  private static final ColumnType INT = ColumnType.of(Kind.INT);
  private static final ColumnType BIGINT = ColumnType.of(Kind.BIGINT);
  private static final ColumnType DOUBLE = ColumnType.of(Kind.DOUBLE);
  private static final ColumnType BOOLEAN = ColumnType.of(Kind.BOOLEAN);
  private static final ColumnType STRING = ColumnType.of(Kind.STRING);
  private static final ColumnType TIMESTAMP = ColumnType.of(Kind.TIMESTAMP);

  private Schemas() {}

  static List<Field> flat(String suffix) {
    List<String> names =
        List.of(
            "id user_id event_ms event country session url title device quantity latency_ms price latitude score mobile refunded"
                .split(" "));
    List<ColumnType> types =
        List.of(
            BIGINT, INT, BIGINT, STRING, STRING, STRING, STRING, STRING, STRING, INT, INT, DOUBLE,
            DOUBLE, DOUBLE, BOOLEAN, BOOLEAN);
    return IntStream.range(0, names.size())
        .mapToObj(i -> new Field(names.get(i) + suffix, types.get(i)))
        .toList();
  }

  static List<Field> orders() {
    return List.of(
        new Field("order_id", BIGINT),
        new Field("customer_id", INT),
        new Field("status", STRING),
        new Field("country", STRING),
        new Field("channel", STRING),
        new Field("sku", STRING),
        new Field("quantity", INT),
        new Field("price", ColumnType.decimal(10, 2)),
        new Field("discount", DOUBLE),
        new Field("gift", BOOLEAN),
        new Field("coupon", STRING),
        new Field("placed_at", TIMESTAMP),
        new Field("ship_date", ColumnType.of(Kind.DATE)),
        new Field("note", STRING));
  }

  static List<Field> webhooks() {
    return List.of(
        new Field("action", STRING),
        new Field("sender", struct(new Field("login", STRING), new Field("id", BIGINT))),
        new Field(
            "repository",
            struct(new Field("full_name", STRING), new Field("stargazers_count", INT))));
  }

  static List<Field> earthquakes() {
    return List.of(
        new Field("id", STRING),
        new Field(
            "properties",
            struct(
                new Field("mag", DOUBLE),
                new Field("place", STRING),
                new Field("time", BIGINT),
                new Field("sig", INT))));
  }

  static List<Field> wide() {
    return IntStream.range(0, 10).boxed().flatMap(i -> flat("_" + i).stream()).toList();
  }

  static List<Field> nested() {
    return List.of(
        new Field("id", BIGINT),
        new Field("type", STRING),
        new Field("actor", struct(new Field("login", STRING))),
        new Field("repo", struct(new Field("name", STRING))),
        new Field("payload", struct(new Field("size", INT))));
  }

  static List<Field> text() {
    return List.of(new Field("id", BIGINT), new Field("title", STRING), new Field("body", STRING));
  }

  static List<Field> deep() {
    ColumnType item =
        struct(
            new Field("sku", STRING),
            new Field("price", ColumnType.decimal(10, 2)),
            new Field("shipped", TIMESTAMP),
            new Field("sizes", ColumnType.array(INT)));
    return List.of(
        new Field("id", BIGINT),
        new Field("placed", TIMESTAMP),
        new Field("items", ColumnType.array(item)),
        new Field("totals", ColumnType.map(STRING, ColumnType.array(ColumnType.decimal(12, 4)))));
  }

  private static ColumnType struct(Field... fields) {
    return ColumnType.struct(List.of(fields));
  }
}
