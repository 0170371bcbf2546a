package dev.forager.lake.internal.type;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.arbitrary;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.junit.Test;
import org.quicktheories.core.Gen;

public class ColumnMatchTest {
  private static final List<String> NUMBERS =
      List.of(
          "tinyint",
          "smallint",
          "int",
          "bigint",
          "decimal(5,0)",
          "decimal(7,2)",
          "decimal(19,0)",
          "decimal(38,10)");

  private static StoredType<String> stored(ColumnType type) {
    List<StoredType<String>> parts =
        type.fields().stream().map(field -> stored(field.type())).toList();
    return switch (type.kind()) {
      case STRUCT -> StoredType.struct("", type.names(), parts);
      case ARRAY -> StoredType.list("", parts.get(0));
      default -> StoredType.primitive("", type);
    };
  }

  private static ColumnMatch<String> match(String declared, String stored) {
    return ColumnMatch.of(
        HiveTypes.toType("struct<" + declared + ">"),
        stored(HiveTypes.toType("struct<" + stored + ">")));
  }

  @Test
  public void aWiderTypeHoldsTheExtremesOfTheStoredOne() {
    Gen<ColumnType> declaredTypes =
        arbitrary()
            .pick(NUMBERS)
            .mix(
                arbitrary()
                    .pick("float", "double", "string", "varchar(4)", "varchar(9)", "char(20)"))
            .map(ColumnType::named);
    qt().withFixedSeed(20_261_228)
        .withExamples(40)
        .withGenerateAttempts(1000)
        .forAll(arbitrary().pick(NUMBERS).map(ColumnType::named), declaredTypes)
        .assuming(
            (stored, declared) -> TypeCompatibility.of(stored, declared) == TypeCompatibility.WIDER)
        .checkAssert(
            (stored, declared) -> {
              BigDecimal least =
                  stored.isInteger()
                      ? BigDecimal.valueOf(-stored.maxValue() - 1)
                      : new BigDecimal(
                          new BigInteger("-" + "9".repeat(stored.precision())), stored.scale());
              Batch batch =
                  new Batch(
                      ColumnType.struct(List.of(new Field("c", declared))), Projection.ALL, 1);
              batch
                  .writers()
                  .get(0)
                  .set(0, stored.isInteger() ? (Serializable) least.longValueExact() : least);

              assertThat(new BigDecimal(PlainValues.at(batch.column(0), 0).toString()))
                  .isEqualByComparingTo(least);
            });
  }

  @Test
  public void fieldsMatchByNameAtAnyDepthInAnyCase() {
    assertThat(
            match("b:array<struct<y:bigint,z:int>>,a:int", "A:int,B:array<struct<x:int,Y:int>>")
                .checkReadable("t", type -> false)
                .all()
                .map(part -> part.path() + "@" + part.position()))
        .containsExactly("@0", "b@1", "b.element@0", "b.element.y@1", "b.element.z@-1", "a@0");
  }

  @Test
  public void allThatCannotBeReadIsNamedAtOnce() {
    assertThatThrownBy(
            () ->
                match("a:int,b:array<int>,c:date", "a:bigint,b:int,c:date,C:date")
                    .checkReadable("t", type -> false))
        .hasMessage(
            "Cannot read t as declared: c could be c or C; a is stored as bigint but declared as int; b is stored as int but declared as array<int>");
  }

  @Test
  public void aWriteNeedsExactTypesAndAnOverwriteAllColumns() {
    assertThatThrownBy(() -> match("a:bigint,c:int", "a:int,b:int").checkWritable("t", true))
        .hasMessage(
            "Cannot write to t without losing values: b is stored but not declared; a is stored as int but declared as bigint; c is declared but not stored");
  }
}
