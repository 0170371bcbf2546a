package dev.forager.lake.internal.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.forager.core.internal.scan.Comparison;
import dev.forager.core.internal.scan.Filter;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import dev.forager.lake.internal.type.ColumnMatch;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.junit.Test;

public class FilterPushdownTest {
  private static Optional<String> pushed(
      Filter filter, String declared, StoredType<String> stored) {
    ColumnMatch<String> table =
        ColumnMatch.of(
            ColumnType.struct(List.of(new Field("c", ColumnType.named(declared)))),
            StoredType.struct("", List.of("C"), List.of(stored)));
    return filter.translate(
        new FilterPushdown<String, String>(
            table,
            (left, right) -> left + " and " + right,
            (left, right) -> left + " or " + right) {
          @Override
          protected Optional<String> testStored(
              ColumnMatch<String> column, Comparison comparison, List<Serializable> literals) {
            return Optional.of(literals.toString());
          }
        });
  }

  private static StoredType<String> stored(String type) {
    return StoredType.primitive("", ColumnType.named(type));
  }

  private static Filter in(Serializable... literals) {
    return Filter.test("c", Comparison.IN, List.of(literals));
  }

  @Test
  public void anIntegerIsPushedOnlyIfTheStoredTypeHoldsIt() {
    qt().withFixedSeed(20_261_228)
        .forAll(longs().between(-40_000, 40_000))
        .check(
            value ->
                pushed(in(value), "bigint", stored("smallint")).isPresent()
                    == (value == value.shortValue()));
  }

  @Test
  public void aDecimalTakesTheStoredScaleUnlessThatWouldRoundIt() {
    assertThat(pushed(in(7L, new BigDecimal("1.500")), "decimal(9,3)", stored("decimal(4,2)")))
        .contains("[7.00, 1.50]");
    assertThat(pushed(in(new BigDecimal("1.505")), "decimal(9,3)", stored("decimal(4,2)")))
        .isEmpty();
  }

  @Test
  public void whatStatisticsOrderOtherwiseIsLeftToTheEngine() {
    assertThat(pushed(in("a"), "string", stored("string"))).isPresent();
    assertThat(pushed(in("😀"), "string", stored("string"))).isEmpty();
    assertThat(pushed(in("1"), "string", stored("int"))).isEmpty();
    assertThat(pushed(in(1.0), "double", stored("double"))).isEmpty();
    assertThat(
            pushed(
                in("1"),
                "string",
                stored("int").convertedTo(ColumnType.of(Kind.STRING), String::valueOf)))
        .isEmpty();
  }

  @Test
  public void anUnusablePartIsLeftOutOfAnAndAndEndsAnOr() {
    List<Filter> parts = List.of(in(1L), in("x"), in(2L));
    assertThat(pushed(Filter.allOf(parts), "int", stored("int"))).contains("[1] and [2]");
    assertThat(pushed(Filter.anyOf(parts), "int", stored("int"))).isEmpty();
  }
}
