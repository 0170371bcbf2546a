package dev.forager.json.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.core.internal.column.PlainValues;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.badrow.BadRowTally;
import dev.forager.json.internal.engine.FileRange;
import dev.forager.json.internal.engine.QuerySettings;
import dev.forager.json.internal.infer.InferredTable;
import dev.forager.json.internal.read.SplitReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.Test;

/** The entry, with no engine on the class path. */
public class JsonFormatTest {
  private final List<String> warnings = new ArrayList<>();

  private static FileRange file(String text) {
    byte[] bytes = text.replace('\'', '"').getBytes(UTF_8);
    return new FileRange("a.json", 0, bytes.length, offset -> new ByteArrayInputStream(bytes));
  }

  @Test
  public void anInferredTableReadsItsFile() throws IOException {
    FileRange file =
        file("{'data':[{'Unit Price (€)':9.5,'dt':'2025-01-31','tags':['a']},{'dt':null}]}");
    InferredTable table = JsonFormat.infer(List.of(file), Set.of("dt"), warnings::add);

    assertThat(table.row()).hasToString("struct<unit_price:double,dt_2:date,tags:array<string>>");
    assertThat(table.properties())
        .isEqualTo(
            Map.of(
                "forager.json.on.cut",
                "bad-row",
                "forager.json.root",
                "data",
                "mapping.unit_price",
                "Unit Price (€)",
                "mapping.dt_2",
                "dt"));
    try (SplitReader reader =
        new JsonFormat(table.row(), new TableProperties(table.properties()))
            .scan(Projection.of(table.row(), List.of(1), List.of()), QuerySettings.NONE_SET)
            .open(file, 8, new BadRowTally(warnings::add))) {
      assertThat(reader.read()).isEqualTo(2);
      assertThat(reader.batch().column(0)).isNull();
      assertThat(PlainValues.at(reader.batch().column(1), 0)).isEqualTo(LocalDate.of(2025, 1, 31));
      assertThat(reader.batch().column(1).isNull[1]).isTrue();
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  public void aTypeWithoutAJsonFormIsRefusedAtAnyDepth() {
    ColumnType union = ColumnType.array(ColumnType.foreign("uniontype<int>"));
    assertThatThrownBy(
            () ->
                new JsonFormat(
                    ColumnType.struct(List.of(new Field("u", union))), TableProperties.NONE))
        .hasMessage(
            "Column u has the type uniontype<int>, which has no JSON form: use a STRING or a STRUCT");
  }
}
