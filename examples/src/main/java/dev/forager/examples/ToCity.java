package dev.forager.examples;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hive.hcatalog.data.HCatRecord;

/** Keys each order's total by its city. */
final class ToCity extends Mapper<LongWritable, HCatRecord, Text, HiveDecimalWritable> {
  @Override
  protected void map(LongWritable offset, HCatRecord order, Context context)
      throws IOException, InterruptedException {
    HiveDecimal total = (HiveDecimal) order.get(1);
    if (total != null) {
      context.write(
          new Text(Objects.toString(order.get(0), "unknown")), new HiveDecimalWritable(total));
    }
  }
}
