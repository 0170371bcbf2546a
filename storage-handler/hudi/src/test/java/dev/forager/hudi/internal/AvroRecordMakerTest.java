package dev.forager.hudi.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.longs;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.column.ColumnWriter;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.ColumnType;
import java.math.BigDecimal;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.junit.Test;

public class AvroRecordMakerTest {
  private static final Schema SCHEMA =
      new Schema.Parser()
          .parse(
"""
{"type":"record","name":"r","fields":[
 {"name":"time","type":["null",{"type":"int","logicalType":"time-millis"}]},
 {"name":"at","type":{"type":"long","logicalType":"timestamp-micros"}},
 {"name":"prices","type":["null",{"type":"map","values":
  {"type":"fixed","name":"f","size":9,"logicalType":"decimal","precision":20,"scale":2}}]}]}
""");

  @Test
  public void columnsBecomeRecordsWithTheSameValues() {
    ColumnType struct = AvroRecordMaker.readable(SCHEMA);
    assertThat(struct)
        .hasToString("struct<at:timestamp with local time zone,prices:map<string,decimal(20,2)>>");
    qt().withFixedSeed(20_261_228)
        .withExamples(200)
        .forAll(longs().between(-60_000_000_000_000_000L, 60_000_000_000_000_000L), longs().all())
        .checkAssert(
            (micros, cents) -> {
              Batch batch = new Batch(struct, Projection.ALL, 1);
              batch.writers().get(0).setTimestampInUnits(0, micros, 1_000_000);
              ColumnWriter prices = batch.writers().get(1);
              prices.start(0);
              int entry = prices.addEntry(0);
              prices.parts().get(0).setText(entry, "雪");
              prices.parts().get(1).setDecimal(entry, BigDecimal.valueOf(cents, 2));

              IndexedRecord record =
                  AvroRecordMaker.records(SCHEMA, struct, batch.columns()).apply(0);

              assertThat(record.get(0)).isNull();
              assertThat(record.get(1)).isEqualTo(micros);
              assertThat(
                      AvroValues.plain(
                          ((Map<?, ?>) record.get(2)).get(new Utf8("雪")),
                          AvroValues.present(SCHEMA.getField("prices").schema()).getValueType()))
                  .isEqualTo(BigDecimal.valueOf(cents, 2));
            });
  }
}
