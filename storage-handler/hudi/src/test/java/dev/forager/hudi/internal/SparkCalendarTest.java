package dev.forager.hudi.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.lake.internal.parquet.ParquetTypes;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.parquet.schema.Type;
import org.junit.Test;

public class SparkCalendarTest {
  private static final String DATE = "int32 x (DATE)";
  private static final String INSTANT = "int64 x (TIMESTAMP(MICROS,true))";
  private static final String INT96 = "int96 x";

  private static boolean rebases(String field, String version, String... markers) {
    Map<String, String> footer = new HashMap<>(Map.of("org.apache.spark.version", version));
    Stream.of(markers).forEach(marker -> footer.put("org.apache.spark." + marker, ""));
    Type type =
        MessageTypeParser.parseMessageType("message m { optional " + field + "; }").getType(0);
    return new SparkCalendar(footer)
        .corrected(new ParquetTypes(Type::getName).of(type))
        .conversion()
        .isPresent();
  }

  @Test
  public void theFooterSaysWhichColumnsAreJulian() {
    assertThat(List.of(DATE, INSTANT, INT96)).allMatch(field -> rebases(field, "2.4.8"));
    assertThat(List.of(DATE, INSTANT, INT96)).noneMatch(field -> rebases(field, "3.5.6"));
    assertThat(List.of(DATE, INSTANT, INT96))
        .filteredOn(field -> rebases(field, "3.0.3"))
        .containsExactly(INT96);
    assertThat(List.of(DATE, INSTANT, INT96, "int64 x (TIMESTAMP(MICROS,false))"))
        .filteredOn(field -> rebases(field, "3.5.6", "legacyDateTime"))
        .containsExactly(DATE, INSTANT);
  }

  @Test
  public void aDayKeepsItsName() {
    assertThat(SparkCalendar.rebase(LocalDate.of(1000, 1, 6))).isEqualTo(LocalDate.of(1000, 1, 1));
    assertThat(SparkCalendar.rebase(LocalDate.of(1582, 10, 14)))
        .isEqualTo(LocalDate.of(1582, 10, 4));
    assertThat(SparkCalendar.rebase(LocalDate.of(1582, 10, 15)))
        .isEqualTo(LocalDate.of(1582, 10, 15));
  }

  @Test
  public void aLeapDayThatOnlyTheJulianCalendarHasBecomesTheFirstOfMarch() {
    assertThat(SparkCalendar.rebase(LocalDate.of(1500, 3, 10))).isEqualTo(LocalDate.of(1500, 3, 1));
    assertThat(SparkCalendar.rebase(LocalDate.of(1500, 3, 11))).isEqualTo(LocalDate.of(1500, 3, 1));
  }
}
