package dev.forager.iceberg.evolution.internal;

import dev.forager.core.internal.sql.TokenCursor;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;

/** Reads types and names as Snowflake writes them, and with Hive's angle brackets too. */
public final class TypeParser {
  private static final int DEEPEST = 100;

  private final TokenCursor tokens;
  private final Set<Integer> quoted = new HashSet<>();
  private int lastId;
  private int depth;

  private TypeParser(String text) {
    tokens = new TokenCursor(TokenizedSql.ofSnowflake(text), 0, "Cannot read " + text.trim());
  }

  private static <T> T whole(String text, Function<TypeParser, T> rule) {
    TypeParser parser = new TypeParser(text);
    T result = rule.apply(parser);
    parser.tokens.expectEnd();
    return result;
  }

  public static SqlName name(String text) {
    return whole(text, parser -> SqlName.of(parser.tokens.name()));
  }

  public static StatedType type(String text) {
    return whole(text, parser -> new StatedType(parser.nextType(), parser.quoted));
  }

  /** A table's columns, with commas between them. */
  public static Types.StructType columns(String text) {
    return whole(text, TypeParser::fields);
  }

  /** Columns or keys within them, as {@code a, b.c} or {@code a, b:c::int}. */
  public static List<List<SqlName>> paths(String text) {
    return whole(text, parser -> parser.separated(parser::path));
  }

  private <T> List<T> separated(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (tokens.accept(","));
    return items;
  }

  private List<SqlName> path() {
    List<SqlName> path = new ArrayList<>();
    do {
      path.add(SqlName.of(tokens.name()));
      if (tokens.accept(":", ":")) {
        nextType();
        break;
      }
    } while (tokens.accept(".") || tokens.accept(":"));
    return path;
  }

  private Type nextType() {
    if (tokens.accept("OBJECT") || tokens.accept("STRUCT")) {
      return enclosed(this::fields);
    }
    if (tokens.accept("ARRAY") || tokens.accept("LIST")) {
      return enclosed(this::list);
    }
    return tokens.accept("MAP") ? enclosed(this::map) : PrimitiveTypes.read(tokens);
  }

  private Type enclosed(Supplier<Type> content) {
    if (++depth > DEEPEST) {
      throw tokens.invalid("types nest at most " + DEEPEST + " deep");
    }
    boolean inAngles = tokens.accept("<");
    if (!inAngles) {
      tokens.expect("(");
    }
    Type type = content.get();
    tokens.expect(inAngles ? ">" : ")");
    depth--;
    return type;
  }

  private Type list() {
    Type element = nextType();
    return isRequired()
        ? Types.ListType.ofRequired(++lastId, element)
        : Types.ListType.ofOptional(++lastId, element);
  }

  private Type map() {
    Type key = nextType();
    tokens.expect(",");
    Type value = nextType();
    int keyId = ++lastId;
    return isRequired()
        ? Types.MapType.ofRequired(keyId, ++lastId, key, value)
        : Types.MapType.ofOptional(keyId, ++lastId, key, value);
  }

  private Types.StructType fields() {
    List<SqlName> names = new ArrayList<>();
    return Types.StructType.of(separated(() -> field(names)));
  }

  private NestedField field(List<SqlName> earlier) {
    SqlName name = SqlName.of(tokens.name());
    if (earlier.stream().anyMatch(other -> other.matches(name.text) || name.matches(other.text))) {
      throw tokens.invalid(name + " is named twice");
    }
    earlier.add(name);
    tokens.accept(":");
    Type type = nextType();
    int id = ++lastId;
    if (name.isQuoted) {
      quoted.add(id);
    }
    boolean isRequired = isRequired();
    String comment = tokens.accept("COMMENT") ? tokens.stringValue() : null;
    return isRequired
        ? NestedField.required(id, name.text, type, comment)
        : NestedField.optional(id, name.text, type, comment);
  }

  private boolean isRequired() {
    return tokens.accept("NOT", "NULL");
  }
}
