package dev.forager.examples;

import dev.forager.json.mapreduce.JsonInputFormat;
import dev.forager.json.mapreduce.JsonOutputFormat;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Sums the tour's orders by city, from dirty JSON to named, compressed JSON, with no Hive server.
 * Its arguments are an input folder and an output folder.
 */
public final class SalesByCity extends Configured implements Tool {
  public static void main(String[] arguments) throws Exception {
    System.exit(ToolRunner.run(new SalesByCity(), arguments));
  }

  @Override
  public int run(String[] arguments) throws Exception {
    if (arguments.length != 2) {
      System.err.println("Usage: SalesByCity INPUT OUTPUT");
      return 2;
    }
    Job job = createJob(new Path(arguments[0]), new Path(arguments[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  private Job createJob(Path input, Path output) throws IOException {
    Job job = Job.getInstance(getConf(), "sales by city");
    job.setJarByClass(SalesByCity.class);
    Configuration conf = job.getConfiguration();

    job.setInputFormatClass(JsonInputFormat.class);
    JsonInputFormat.addInputPath(job, input);
    JsonInputFormat.setInputDirRecursive(job, true);
    conf.set("columns", "city,total");
    conf.set("columns.types", "string,decimal(10,2)");
    conf.set("forager.json.path.city", "$.customer.city");
    conf.set("odps.text.option.bad.row.skipping", "flexible");

    job.setMapperClass(ToCity.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(HiveDecimalWritable.class);
    job.setReducerClass(Sum.class);

    job.setOutputFormatClass(JsonOutputFormat.class);
    JsonOutputFormat.setOutputPath(job, output);
    conf.set("forager.output.columns", "city,sales");
    conf.set("forager.output.columns.types", "string,decimal(18,2)");
    conf.set("odps.external.data.output.prefix", "sales_");
    conf.set("odps.external.data.enable.extension", "true");
    conf.set("mcfed.mapreduce.output.fileoutputformat.compress", "true");
    conf.set(
        "mcfed.mapreduce.output.fileoutputformat.compress.codec",
        "org.apache.hadoop.io.compress.GzipCodec");
    return job;
  }
}
