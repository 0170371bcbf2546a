package dev.forager.common.internal.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.arbitrary;

import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.List;
import org.junit.Test;
import org.quicktheories.core.Gen;

public class HiveTypesTest {
  private static Gen<String> types(int depth) {
    Gen<String> primitives =
        arbitrary()
            .pick(
                "boolean",
                "tinyint",
                "smallint",
                "int",
                "bigint",
                "float",
                "double",
                "decimal(38,0)",
                "decimal(9,2)",
                "string",
                "varchar(7)",
                "char(1)",
                "binary",
                "date",
                "timestamp",
                "timestamp with local time zone");
    return depth == 0
        ? primitives
        : primitives.mix(
            arbitrary()
                .pick("array<%2$s>", "map<%s,%s>", "struct<a:%s,b c:%s>")
                .zip(
                    primitives,
                    types(depth - 1),
                    (form, first, second) -> form.formatted(first, second)));
  }

  @Test
  public void aTypeIsTheSameInBothModels() {
    qt().withFixedSeed(20_261_228)
        .forAll(types(3))
        .checkAssert(
            name -> {
              ColumnType type = HiveTypes.toType(name);
              assertThat(type).hasToString(name);
              assertThat(type.all()).noneMatch(part -> part.is(Kind.FOREIGN));
              assertThat(HiveTypes.toTypeInfo(type, "UTC").getTypeName()).isEqualTo(name);
            });
  }

  @Test
  public void otherTypesAreForeignAndKeepTheirNames() {
    for (String name : List.of("uniontype<int,string>", "interval_day_time")) {
      assertThat(HiveTypes.toType(name))
          .isEqualTo(ColumnType.foreign(name))
          .matches(type -> type.is(Kind.FOREIGN));
    }
  }
}
