package dev.forager.json.internal.hive;

import dev.forager.json.internal.badrow.QuerySettings;
import dev.forager.json.internal.table.PropertyNames;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;

/** Reads the session's flags and the server's own setting from a configuration. */
public final class HiveSettings {
  private static final Map<Configuration, QuerySettings> BY_JOB =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final boolean WITHHELD_AT_START =
      !isAbsentOrTrue(System.getProperty(PropertyNames.SHOW_TEXT));

  private HiveSettings() {}

  /**
   * The same object for all the readers of a task or fetch, which so share one quota of examples.
   */
  public static QuerySettings sharedBy(Configuration job) {
    return BY_JOB.computeIfAbsent(job, HiveSettings::of);
  }

  public static QuerySettings of(Configuration job) {
    return new QuerySettings(
        job.get(PropertyNames.SKIPPING_FLAG), job.get(PropertyNames.DEBUG_ROWS), showsText(job));
  }

  /**
   * A task cannot tell the server's value from one that a SET has put over it, but no SET can
   * remove it. So any value in the job withholds text, unless the server's own files agree to show
   * it.
   */
  private static boolean showsText(Configuration job) {
    String ofJob = job.getRaw(PropertyNames.SHOW_TEXT);
    return !WITHHELD_AT_START && (ofJob == null || (isAbsentOrTrue(ofJob) && siteFilesShowText()));
  }

  private static boolean siteFilesShowText() {
    Configuration site = new Configuration();
    // The session's class loader would also find a file that came with ADD JAR.
    site.setClassLoader(HiveConf.class.getClassLoader());
    site.addResource("hive-site.xml");
    site.addResource("hiveserver2-site.xml");
    return site.getBoolean(PropertyNames.SHOW_TEXT, false);
  }

  private static boolean isAbsentOrTrue(String value) {
    return value == null || value.trim().equalsIgnoreCase("true");
  }
}
