package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.json.JsonInputFormat;
import dev.forager.json.JsonOutputFormat;
import java.io.IOException;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hive.hcatalog.mapreduce.HCatInputFormat;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** MapReduce jobs that copy the files which globs choose. */
public class ChosenFilesInJobsIT {
  private static final String EXCLUDE = "forager.files.exclude";

  @Rule public final Hive hive = new Hive();

  private final JobConf conf = new JobConf();

  @Before
  public void defineTheJob() throws IOException {
    hive.write("in/2024/new/a.json", "{'n':1}");
    hive.write("in/2024/old/b.json", "bad");
    conf.set("hadoop.tmp.dir", hive.folder("hadoop").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", hive.folder("staging").toString());
    conf.setInt("mapreduce.client.completion.pollinterval", 20);
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 20);
    conf.setBoolean("mapreduce.input.fileinputformat.input.dir.recursive", true);
    conf.set("columns", "n");
    conf.set("columns.types", "int");
    conf.setNumReduceTasks(0);
    FileOutputFormat.setOutputPath(conf, new Path("file:" + hive.folder("out")));
  }

  private void chooseOnTheJob() {
    conf.set(EXCLUDE, "old/*");
    FileInputFormat.setInputPaths(conf, new Path("file:" + hive.folder("in/20*")));
  }

  private void expectCopy(Job job) throws Exception {
    job.setOutputFormatClass(dev.forager.json.mapreduce.JsonOutputFormat.class);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(hive.lines("out")).containsExactly("{\"n\":1}");
  }

  @Test
  public void theMapredApi() throws IOException {
    chooseOnTheJob();
    conf.setInputFormat(JsonInputFormat.class);
    conf.setOutputFormat(JsonOutputFormat.class);
    JobClient.runJob(conf);
    assertThat(hive.lines("out")).containsExactly("{\"n\":1}");
  }

  @Test
  public void theMapreduceApi() throws Exception {
    chooseOnTheJob();
    Job job = Job.getInstance(conf);
    job.setInputFormatClass(dev.forager.json.mapreduce.JsonInputFormat.class);
    expectCopy(job);
  }

  @Test
  public void hcatalog() throws Exception {
    for (String location : new String[] {"in/2024", "in/20*"}) {
      hive.run(
          "DROP TABLE IF EXISTS t",
          "CREATE EXTERNAL TABLE t (n int) STORED AS FORAGER_JSON"
              + hive.location(location)
              + Hive.tableProperties(EXCLUDE, "old/*"));
      FileUtils.deleteDirectory(hive.folder("out").toFile());
      Job job = Job.getInstance(conf);
      job.setInputFormatClass(HCatInputFormat.class);
      HCatInputFormat.setInput(job, hive.database(), "t");
      expectCopy(job);
    }
  }
}
