package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.examples.SalesByCity;
import dev.forager.json.JsonInputFormat;
import dev.forager.json.JsonOutputFormat;
import dev.forager.output.NamedTextOutputFormat;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ToolRunner;
import org.apache.hive.hcatalog.mapreduce.HCatInputFormat;
import org.apache.hive.hcatalog.mapreduce.HCatOutputFormat;
import org.apache.hive.hcatalog.mapreduce.OutputJobInfo;
import org.junit.Rule;
import org.junit.Test;

/** Plain MapReduce jobs, through both APIs and through HCatalog. */
public class MapReduceIT {
  private static final String GOOD =
      "{'n':1,'ts':'2020-01-02 03:04:05','a':[{'d':1.5,'day':'2020-01-02'},{'d':2,'day':'2021-03-04'}],'m':{'k':'aGk='}}";
  private static final String TYPES =
      "int,timestamp,array<struct<d:decimal(5,2),day:date>>,map<string,binary>";

  @Rule public final Hive hive = new Hive();

  private Path folder(String name) {
    return new Path(hive.folder(name).toUri());
  }

  private JobConf jobConf() {
    JobConf job = new JobConf();
    job.set("hadoop.tmp.dir", hive.folder("hadoop").toString());
    job.set("mapreduce.jobtracker.staging.root.dir", hive.folder("staging").toString());
    job.setInt("mapreduce.client.completion.pollinterval", 20);
    job.setInt("mapreduce.client.progressmonitor.pollinterval", 20);
    return job;
  }

  private JobConf copyingJob() throws IOException {
    hive.write("in/a.json", GOOD, "{'n':'x'}");
    JobConf job = jobConf();
    job.set("columns", "n, ts, a, m");
    job.set("columns.types", TYPES);
    job.set(Hive.SKIPPING_FLAG, "on");
    job.set("odps.external.data.output.suffix", "_1");
    job.set("odps.external.data.enable.extension", "true");
    job.setNumReduceTasks(0);
    FileInputFormat.setInputPaths(job, folder("in"));
    FileOutputFormat.setOutputPath(job, folder("out"));
    return job;
  }

  private void expectCopy(Counters counters) throws IOException {
    assertThat(hive.lines("out")).containsExactly(GOOD.replace('\'', '"'));
    assertThat(hive.files("out")).allMatch(file -> file.toString().endsWith("_1.json"));
    assertThat(counters.findCounter("Forager", "BAD_ROWS_SKIPPED").getValue()).isEqualTo(1);
    assertThat(counters.findCounter("Forager", "BAD_BYTES_SKIPPED").getValue()).isEqualTo(9);
  }

  @Test
  public void theMapredApi() throws IOException {
    JobConf job = copyingJob();
    job.setInputFormat(JsonInputFormat.class);
    job.setMapperClass(IdentityMapper.class);
    job.setOutputFormat(JsonOutputFormat.class);
    expectCopy(new Counters(JobClient.runJob(job).getCounters()));
  }

  private static Job withNewFormats(JobConf conf) throws IOException {
    Job job = Job.getInstance(conf);
    job.setInputFormatClass(dev.forager.json.mapreduce.JsonInputFormat.class);
    job.setOutputFormatClass(dev.forager.json.mapreduce.JsonOutputFormat.class);
    return job;
  }

  @Test
  public void theMapreduceApi() throws Exception {
    Job job = withNewFormats(copyingJob());
    assertThat(job.waitForCompletion(false)).isTrue();
    expectCopy(job.getCounters());
  }

  @Test
  public void aBadJobIsRefusedWhenItIsSubmitted() throws IOException {
    JobConf hidden = copyingJob();
    hidden.set("odps.external.data.output.prefix", "_x");
    assertThatThrownBy(withNewFormats(hidden)::submit).hasMessageContaining("Hadoop hides");
    JobConf shapeless = copyingJob();
    shapeless.unset("columns.types");
    assertThatThrownBy(withNewFormats(shapeless)::submit).hasMessageContaining("names no schema");
  }

  @Test
  public void theTextFormatNamesTheLinesOfAnyJob() throws IOException {
    JobConf job = copyingJob();
    job.setOutputFormat(NamedTextOutputFormat.class);
    JobClient.runJob(job);
    assertThat(hive.lines("out")).isEqualTo(hive.lines("in"));
    assertThat(hive.files("out")).allMatch(file -> file.toString().endsWith("_1.txt"));
  }

  @Test
  public void aJobNamesItsCodecPlainly() throws Exception {
    JobConf conf = copyingJob();
    conf.set("forager.compression", "bzip2");
    assertThat(withNewFormats(conf).waitForCompletion(false)).isTrue();
    assertThat(hive.files("out")).singleElement().asString().endsWith("_1.json.bz2");
  }

  @Test
  public void theExampleJob() throws Exception {
    String orders = System.getProperty("forager.source") + "/examples/tour/orders";
    assertThat(
            ToolRunner.run(
                jobConf(),
                new SalesByCity(),
                new String[] {orders, hive.folder("sales").toString()}))
        .isZero();
    assertThat(hive.files("sales"))
        .singleElement()
        .asString()
        .matches(".*/sales_[a-z]+_part-r-00000\\.json\\.gz");
    hive.createTable("sales", "city string, sales decimal(18,2)");
    assertThat(hive.rows("SELECT * FROM sales"))
        .containsExactly("Hangzhou|120.50", "Lisbon|99.99", "unknown|250.00");
  }

  @Test
  public void hcatalogReadsAndWritesTables() throws Exception {
    hive.write("source/dt=a/a.json", "{'id':1,'tags':['x']}", "oops");
    hive.create(
        "source",
        "(n int, tags array<string>) PARTITIONED BY (dt string) STORED AS FORAGER_JSON",
        "mapping.n",
        "id",
        "odps.text.option.bad.row.skipping",
        "rigid");
    hive.run("MSCK REPAIR TABLE source");
    hive.create(
        "target",
        "(n int, tags array<string>) PARTITIONED BY (dt string) STORED AS FORAGER_JSON",
        "mapping.n",
        "N!",
        "odps.external.data.output.prefix",
        "hcat_",
        "mcfed.mapreduce.output.fileoutputformat.compress",
        "true");
    Job job = Job.getInstance(jobConf());
    job.setNumReduceTasks(0);
    job.setInputFormatClass(HCatInputFormat.class);
    HCatInputFormat.setInput(job, hive.database(), "source");
    job.setOutputFormatClass(HCatOutputFormat.class);
    HCatOutputFormat.setOutput(job, OutputJobInfo.create(hive.database(), "target", null));
    HCatOutputFormat.setSchema(job, HCatInputFormat.getTableSchema(job.getConfiguration()));
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(job.getCounters().findCounter("Forager", "BAD_ROWS_SKIPPED").getValue())
        .isEqualTo(1);
    assertThat(hive.rows("SELECT * FROM target")).containsExactly("1|['x']|a");
    assertThat(hive.files("target"))
        .singleElement()
        .asString()
        .matches(".*/dt=a/hcat_.*\\.deflate");
  }
}
