package dev.forager.iceberg.internal.catalog;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.sql.TokenCursor;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.iceberg.evolution.internal.SqlName;
import dev.forager.lake.internal.handler.PartitionTerm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.exceptions.ValidationException;
import org.apache.iceberg.types.Types;
import org.apache.iceberg.types.Types.NestedField;

/** Translates between Iceberg's partition specs and what statements say of partitions. */
public final class PartitionSpecs {
  private static final Pattern TRANSFORM = Pattern.compile("(\\w+)(?:\\[(\\d+)])?");
  private static final List<String> OF_TIME = Arrays.asList("YEAR", "MONTH", "DAY", "HOUR");
  private static final List<String> WITH_WIDTH = Arrays.asList("BUCKET", "TRUNCATE");

  private PartitionSpecs() {}

  public static List<PartitionTerm> terms(PartitionSpec spec) {
    List<PartitionTerm> terms = new ArrayList<>();
    for (PartitionField field : spec.fields()) {
      Matcher transform = TRANSFORM.matcher(field.transform().toString());
      if (transform.matches() && !transform.group(1).equals("void")) {
        terms.add(
            new PartitionTerm(
                transform.group(1),
                Optional.ofNullable(transform.group(2)).map(Integer::valueOf),
                spec.schema().findColumnName(field.sourceId())));
      }
    }
    return terms;
  }

  /** Reads the list of Snowflake's PARTITION BY. */
  static List<PartitionTerm> parse(String list, Schema schema) {
    TokenCursor tokens =
        new TokenCursor(TokenizedSql.ofSnowflake(list), 0, "Cannot partition by " + list.trim());
    List<PartitionTerm> terms = new ArrayList<>();
    do {
      Optional<String> transform =
          Stream.concat(OF_TIME.stream(), WITH_WIDTH.stream())
              .filter(name -> tokens.accept(name, "("))
              .findFirst();
      Optional<Integer> width = transform.filter(WITH_WIDTH::contains).map(name -> tokens.number());
      width.ifPresent(number -> tokens.expect(","));
      NestedField column =
          SqlName.of(tokens.name())
              .findIn(schema.columns())
              .orElseThrow(() -> tokens.invalid("there is no such column or key"));
      if (tokens.accept(".") || tokens.accept(":")) {
        throw tokens.invalid("only whole columns that are no UUID are supported");
      }
      transform.ifPresent(name -> tokens.expect(")"));
      terms.add(new PartitionTerm(transform.orElse(PartitionTerm.IDENTITY), width, column.name()));
    } while (tokens.accept(","));
    tokens.expectEnd();
    return terms;
  }

  static PartitionSpec of(List<PartitionTerm> terms, Schema schema) {
    PartitionSpec.Builder spec = PartitionSpec.builderFor(schema);
    for (PartitionTerm term : terms) {
      try {
        add(term, column(term, schema), spec).build();
      } catch (IllegalArgumentException | ValidationException e) {
        throw new InvalidTableException("Cannot partition by " + term + ": " + e.getMessage());
      }
    }
    return spec.build();
  }

  private static String column(PartitionTerm term, Schema schema) {
    NestedField column = schema.asStruct().caseInsensitiveField(term.column);
    if (column == null) {
      throw new IllegalArgumentException("there is no such column or key");
    }
    if (column.type().isNestedType()) {
      throw new IllegalArgumentException("it has a structured type");
    }
    if (term.isIdentity() && column.type().equals(Types.UUIDType.get())) {
      throw new IllegalArgumentException("only whole columns that are no UUID are supported");
    }
    return column.name();
  }

  private static PartitionSpec.Builder add(
      PartitionTerm term, String column, PartitionSpec.Builder spec) {
    switch (term.transform) {
      case "year":
        return spec.year(column);
      case "month":
        return spec.month(column);
      case "day":
        return spec.day(column);
      case "hour":
        return spec.hour(column);
      case "bucket":
        return spec.bucket(column, term.width.get());
      case "truncate":
        return spec.truncate(column, term.width.get());
      default:
        return spec.identity(column);
    }
  }
}
