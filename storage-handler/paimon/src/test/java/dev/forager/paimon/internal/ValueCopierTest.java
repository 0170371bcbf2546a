package dev.forager.paimon.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;
import static org.quicktheories.generators.SourceDSL.strings;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.lake.internal.type.ColumnMatch;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.paimon.data.GenericRow;
import org.apache.paimon.data.serializer.InternalRowSerializer;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypes;
import org.apache.paimon.types.RowType;
import org.junit.Test;
import org.quicktheories.core.Gen;

public class ValueCopierTest {
  private static void survives(DataType type, Gen<? extends Serializable> values) {
    RowType row = RowType.of(type);
    ColumnMatch<DataType> table = ColumnMatch.of(PaimonTypes.of(row).type(), PaimonTypes.of(row));
    qt().withFixedSeed(20_261_228)
        .withExamples(200)
        .forAll(values)
        .checkAssert(
            value -> {
              Batch batch = new Batch(table.declared(), Projection.ALL, 1);
              ValueCopier.of(table.parts().get(0), batch.writers().get(0))
                  .copy(
                      new InternalRowSerializer(row)
                          .toBinaryRow(GenericRow.of(PaimonTypes.toInternal(value, type))),
                      0,
                      0);
              assertThat(PlainValues.at(batch.column(0), 0)).isEqualTo(value);
            });
  }

  @Test
  public void eachValueComesBackFromPaimonsBinaryRow() {
    survives(DataTypes.SMALLINT(), longs().between(Short.MIN_VALUE, Short.MAX_VALUE));
    survives(DataTypes.BIGINT(), longs().all());
    survives(
        DataTypes.DECIMAL(30, 4), longs().all().map(unscaled -> BigDecimal.valueOf(unscaled, 4)));
    survives(DataTypes.DATE(), longs().between(-700_000, 2_000_000).map(LocalDate::ofEpochDay));
    survives(DataTypes.VARCHAR(20), strings().betweenCodePoints(0, 0xD7FF).ofLengthBetween(0, 20));
    survives(DataTypes.TIMESTAMP(9), longs().all().map(Instant.EPOCH::plusNanos));
  }

  @Test
  public void typesAreThoseThatHiveCanDeclare() {
    assertThat(
            PaimonTypes.of(
                    RowType.of(
                        DataTypes.CHAR(255),
                        DataTypes.CHAR(256),
                        DataTypes.INT().notNull(),
                        DataTypes.TIME()))
                .type()
                .fields()
                .stream()
                .map(field -> field.type().kind()))
        .containsExactly(Kind.CHAR, Kind.STRING, Kind.INT, Kind.FOREIGN);
  }
}
