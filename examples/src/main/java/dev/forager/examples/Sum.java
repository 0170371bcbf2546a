package dev.forager.examples;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hive.hcatalog.data.DefaultHCatRecord;
import org.apache.hive.hcatalog.data.HCatRecord;

/** Adds up a city's totals. */
final class Sum extends Reducer<Text, HiveDecimalWritable, NullWritable, HCatRecord> {
  @Override
  protected void reduce(Text city, Iterable<HiveDecimalWritable> totals, Context context)
      throws IOException, InterruptedException {
    HiveDecimal sales = HiveDecimal.ZERO;
    for (HiveDecimalWritable total : totals) {
      sales = sales.add(total.getHiveDecimal());
    }
    context.write(NullWritable.get(), new DefaultHCatRecord(Arrays.asList(city.toString(), sales)));
  }
}
