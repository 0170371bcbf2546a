package dev.forager.hudi.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.lake.internal.parquet.ParquetTypes;
import dev.forager.lake.internal.type.StoredType;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.avro.Schema;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Type;
import org.junit.Test;

public class TypePromotionsTest {
  private static final String DECIMAL =
      "{'type':'bytes','logicalType':'decimal','precision':9,'scale':2}";
  private static final String DATE = "{'type':'int','logicalType':'date'}";

  private static StoredType<Type> promoted(String parquetField, String avroType) {
    Type written =
        MessageTypeParser.parseMessageType("message m { optional " + parquetField + "; }")
            .getType(0);
    return TypePromotions.of(
        new ParquetTypes(Type::getName).of(written),
        AvroValues.typeOf(new Schema.Parser().parse(avroType.replace('\'', '"'))));
  }

  private static Serializable convert(String parquetField, String avroType, Serializable value) {
    return promoted(parquetField, avroType).conversion().orElseThrow().function().apply(value);
  }

  @Test
  public void aFloatKeepsItsDigits() {
    assertThat(convert("float x", "'double'", (double) 0.1f)).isEqualTo(0.1);
    assertThat(convert("float x", "'string'", (double) 0.1f)).isEqualTo("0.1");
    assertThat(convert("float x", DECIMAL, (double) 1.005f)).isEqualTo(new BigDecimal("1.01"));
  }

  @Test
  public void anIntegerIsRoundedOnlyAsItsNewTypeMust() {
    assertThat(convert("int64 x", "'float'", 16_777_217L)).isEqualTo(16_777_216f);
    assertThat(convert("int64 x", "'double'", 16_777_217L)).isEqualTo(16_777_217d);
    assertThat(convert("int32 x", "'string'", -7L)).isEqualTo("-7");
  }

  @Test
  public void textIsParsedOrNamed() {
    String text = "binary x (STRING)";
    assertThat(convert(text, DATE, "2025-6-1".getBytes(UTF_8))).isEqualTo(LocalDate.of(2025, 6, 1));
    assertThat(convert(text, DECIMAL, "-1.5".getBytes(UTF_8))).isEqualTo(new BigDecimal("-1.50"));
    assertThatThrownBy(() -> convert(text, DATE, "2025-02-30".getBytes(UTF_8)))
        .hasMessage(
            "The value '2025-02-30' in x is no date, which the table has changed that column to");
  }

  @Test
  public void aLocalTimestampWithoutItsLabelTakesTheTablesUnit() {
    assertThat(convert("int64 x", "{'type':'long','logicalType':'local-timestamp-millis'}", -1L))
        .isEqualTo(Instant.parse("1969-12-31T23:59:59.999Z"));
  }

  @Test
  public void valuesThatNeedNoConversionKeepTheirStatistics() {
    assertThat(promoted("int32 x", "'long'").conversion()).isEmpty();
    assertThat(promoted("int32 x (DECIMAL(5,1))", DECIMAL).conversion()).isEmpty();
    assertThat(
            promoted(
                    "int64 x (TIMESTAMP(MILLIS,true))",
                    "{'type':'long','logicalType':'timestamp-micros'}")
                .conversion())
        .isEmpty();
  }
}
