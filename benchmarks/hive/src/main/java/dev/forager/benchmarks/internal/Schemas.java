package dev.forager.benchmarks.internal;

import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.Type;
import dev.forager.json.internal.table.Type.Kind;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that are declared over each kind of record. */
final class Schemas {
  private static final Type INT = Type.of(Kind.INT);
  private static final Type BIGINT = Type.of(Kind.BIGINT);
  private static final Type DOUBLE = Type.of(Kind.DOUBLE);
  private static final Type BOOLEAN = Type.of(Kind.BOOLEAN);
  private static final Type STRING = Type.of(Kind.STRING);
  private static final Type TIMESTAMP = Type.of(Kind.TIMESTAMP);

  private Schemas() {}

  static List<Field> flat(String suffix) {
    List<String> names =
        List.of(
            "id user_id event_ms event country session url title device quantity latency_ms price latitude score mobile refunded"
                .split(" "));
    List<Type> types =
        List.of(
            BIGINT, INT, BIGINT, STRING, STRING, STRING, STRING, STRING, STRING, INT, INT, DOUBLE,
            DOUBLE, DOUBLE, BOOLEAN, BOOLEAN);
    return IntStream.range(0, names.size())
        .mapToObj(i -> new Field(names.get(i) + suffix, types.get(i)))
        .toList();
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
    Type item =
        struct(
            new Field("sku", STRING),
            new Field("price", Type.decimal(10, 2)),
            new Field("shipped", TIMESTAMP),
            new Field("sizes", Type.array(INT)));
    return List.of(
        new Field("id", BIGINT),
        new Field("placed", TIMESTAMP),
        new Field("items", Type.array(item)),
        new Field("totals", Type.map(STRING, Type.array(Type.decimal(12, 4)))));
  }

  private static Type struct(Field... fields) {
    return Type.struct(List.of(fields));
  }
}
