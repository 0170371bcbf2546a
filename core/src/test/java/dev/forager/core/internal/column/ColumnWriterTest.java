package dev.forager.core.internal.column;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.lists;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import dev.forager.core.internal.type.Field;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

public class ColumnWriterTest {
  private static Serializable copied(Serializable value, String type) {
    Batch batch =
        new Batch(
            ColumnType.struct(List.of(new Field("c", ColumnType.named(type)))), Projection.ALL, 1);
    batch.writers().get(0).set(0, value);
    return PlainValues.at(batch.column(0), 0);
  }

  @Test
  public void anIntegerKeepsItsValueOrIsRefused() {
    qt().withFixedSeed(20_261_228)
        .forAll(longs().between(-200, 200).mix(longs().all()))
        .checkAssert(
            value -> {
              assertThat(copied(value, "bigint")).isEqualTo(value);
              assertThat(copied(value, "string")).isEqualTo(value.toString());
              assertThat(copied(value, "decimal(21,2)"))
                  .isEqualTo(BigDecimal.valueOf(value).setScale(2));
              if (value == value.byteValue()) {
                assertThat(copied(value, "tinyint")).isEqualTo(value);
              } else {
                assertThatThrownBy(() -> copied(value, "tinyint"))
                    .hasMessage("The value %d in c does not fit the declared type tinyint", value);
              }
            });
  }

  @Test
  public void textIsMeasuredInCodePoints() {
    assertThat(copied("雪😀", "varchar(2)")).isEqualTo("雪😀");
    assertThat(copied("ab   ", "char(2)")).isEqualTo("ab");
    assertThatThrownBy(() -> copied("雪😀!", "varchar(2)"))
        .hasMessage("The value of 3 characters in c does not fit the declared type varchar(2)");
  }

  @Test
  public void aDecimalWithTooManyDigitsIsRefused() {
    assertThatThrownBy(() -> copied(new BigDecimal("99.995"), "decimal(4,2)"))
        .hasMessageContaining("99.995 in c does not fit");
  }

  @Test
  public void copiedBytesOutliveTheirSource() {
    qt().withFixedSeed(20_261_228)
        .withExamples(100)
        .forAll(lists().of(integers().between(0, 3000)).ofSizeBetween(1, 20))
        .checkAssert(
            lengths -> {
              Batch batch =
                  new Batch(
                      ColumnType.struct(List.of(new Field("c", ColumnType.of(Kind.BINARY)))),
                      Projection.ALL,
                      lengths.size());
              byte[] reused = new byte[3001];
              for (int row = 0; row < lengths.size(); row++) {
                Arrays.fill(reused, (byte) row);
                batch.writers().get(0).setBytes(row, reused, 1, lengths.get(row));
              }
              for (int row = 0; row < lengths.size(); row++) {
                byte[] expected = new byte[lengths.get(row)];
                Arrays.fill(expected, (byte) row);
                assertThat(PlainValues.at(batch.column(0), row)).isEqualTo(expected);
              }
            });
  }
}
