package dev.forager.common.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.arbitrary;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.strings;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.junit.Test;

public class HiveWritablesTest {
  @Test
  public void aDecimalIsTheOneThatHiveWouldMake() {
    qt().withFixedSeed(20_261_228)
        .forAll(
            integers().between(1, 38),
            integers().between(0, 38),
            strings().betweenCodePoints('0', '9').ofLengthBetween(1, 38),
            arbitrary().pick("", "-"))
        .checkAssert(
            (precision, wantedScale, digits, sign) -> {
              int scale = Math.min(wantedScale, precision);
              BigDecimal value =
                  new BigDecimal(
                      new BigInteger(
                          sign + digits.substring(0, Math.min(precision, digits.length()))),
                      scale);
              Batch batch =
                  new Batch(
                      ColumnType.struct(
                          List.of(new Field("d", ColumnType.decimal(precision, scale)))),
                      Projection.ALL,
                      1);
              batch.writers().get(0).setDecimal(0, value);

              assertThat(
                      new HiveWritables(EngineValues.standard())
                          .ofFields(batch.columns())
                          .apply(0)
                          .get(0))
                  .isEqualTo(new HiveDecimalWritable(HiveDecimal.create(value)))
                  .hasToString(HiveDecimal.create(value).toString());
            });
  }

  @Test
  public void aListGrowsPastTheBatchAndIsEmptyAfterAReset() {
    Batch batch =
        new Batch(HiveTypes.toType("struct<a:array<struct<n:int,s:string>>>"), Projection.ALL, 2);
    ColumnWriter list = batch.writers().get(0);
    ColumnWriter element = list.parts().get(0);
    list.start(1);
    for (int i = 0; i < 5; i++) {
      int entry = list.addEntry(1);
      element.start(entry);
      element.parts().get(0).setLong(entry, i);
    }
    IntFunction<List<?>> rows =
        new HiveWritables(EngineValues.standard()).ofFields(batch.columns());

    assertThat(rows.apply(0)).hasToString("[null]");
    assertThat(rows.apply(1))
        .hasToString("[[[0, null], [1, null], [2, null], [3, null], [4, null]]]");
    batch.reset();
    assertThat(rows.apply(1)).hasToString("[null]");
  }
}
