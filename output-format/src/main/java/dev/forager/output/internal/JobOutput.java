package dev.forager.output.internal;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the output options of a Hadoop job, and opens its files. */
public final class JobOutput {

  private static final Logger LOG = LoggerFactory.getLogger("dev.forager.output");
  private static final String HCATALOG_OUTPUT = "mapreduce.lib.hcatoutput.info";

  private JobOutput() {}

  /** The properties of the table that HCatalog writes to, or else those set on the job. */
  public static TableProperties properties(Configuration job) throws IOException {
    return job.get(HCATALOG_OUTPUT) != null ? HCatalogOutput.properties(job) : propertiesSetOn(job);
  }

  /**
   * Once the output has columns of its own, only naming and compression are shared with the input.
   */
  public static TableProperties propertiesSetOn(Configuration job) {
    TableProperties all = TableProperties.ofSettings(job);
    Map<String, String> own = all.under(Settings.OUTPUT_ONLY.name());
    return all.filter(
            name ->
                !Settings.OUTPUT_ONLY.isNamed(name)
                    && (!own.containsKey("columns")
                        || OutputProperties.ALL.shapingFiles().declares(name)))
        .with(own);
  }

  /** Refuses bad options while a job is submitted, and warns of doubtful ones. */
  public static void check(TableProperties properties, Configuration job) throws IOException {
    warn(options(properties, job));
  }

  public static void warn(OutputOptions options) {
    options.warning().ifPresent(message -> LOG.warn("Forager: {}", message));
  }

  private static OutputOptions options(TableProperties properties, Configuration job)
      throws IOException {
    return options(
        properties, job, job.getBoolean("mapreduce.output.fileoutputformat.compress", false));
  }

  public static OutputOptions options(
      TableProperties properties, Configuration job, boolean jobCompresses) throws IOException {
    String codec =
        job.get("mapreduce.output.fileoutputformat.compress.codec", Codec.DEFLATE.className());
    try {
      return new OutputOptions(properties, jobCompresses ? Optional.of(codec) : Optional.empty());
    } catch (InvalidTableException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Opens a task's file in the folder of {@code proposed}, whose name stands for the task. */
  public static LineWriter open(TableProperties properties, Configuration job, Path proposed)
      throws IOException {
    OutputOptions options = options(properties, job);
    // Hadoop's committer overwrites by name, so every attempt of a task must choose the same one.
    String write =
        job.get("mapreduce.job.id", "")
            + job.get("mapreduce.output.fileoutputformat.outputdir", "");
    Path path = new Path(proposed.getParent(), options.fileName(proposed.getName(), write));
    return options.open(path.getFileSystem(job).create(path, false));
  }
}
