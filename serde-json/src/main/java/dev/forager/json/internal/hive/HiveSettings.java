package dev.forager.json.internal.hive;

import dev.forager.common.internal.scan.JobState;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.Settings;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.json.internal.engine.QuerySettings;
import java.util.Collections;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;

/** Reads the session's flags and the server's own setting from a configuration. */
public final class HiveSettings {

  private static final boolean WITHHELD_AT_START =
      !isAbsentOrTrue(System.getProperty(Settings.SHOW_TEXT.name()));

  private HiveSettings() {}

  /**
   * The same object for all the readers of a task or fetch, which so share one quota of examples.
   */
  public static QuerySettings sharedBy(Configuration job) {
    return JobState.shared(job, QuerySettings.class, () -> of(job));
  }

  public static QuerySettings of(Configuration job) {
    return new QuerySettings(
        job.get(Settings.SKIPPING.name()), job.get(Settings.DEBUG_ROWS.name()), showsText(job));
  }

  /**
   * A table's own value may have leaked into the job, which at worst slows the query's other
   * tables.
   */
  static boolean filtersEarly(Configuration job) {
    String name = JsonProperties.FILTERS_EARLY.name();
    return JsonProperties.FILTERS_EARLY.get(
        new TableProperties(Collections.singletonMap(name, job.get(name, "true"))));
  }

  /**
   * A task cannot tell the server's value from one that a SET has put over it, but no SET can
   * remove it. So any value in the job withholds text, unless the server's own files agree to show
   * it.
   */
  private static boolean showsText(Configuration job) {
    String ofJob = job.getRaw(Settings.SHOW_TEXT.name());
    return !WITHHELD_AT_START && (ofJob == null || (isAbsentOrTrue(ofJob) && siteFilesShowText()));
  }

  private static boolean siteFilesShowText() {
    Configuration site = new Configuration();
    // The session's class loader would also find a file that came with ADD JAR.
    site.setClassLoader(HiveConf.class.getClassLoader());
    site.addResource("hive-site.xml");
    site.addResource("hiveserver2-site.xml");
    return site.getBoolean(Settings.SHOW_TEXT.name(), false);
  }

  private static boolean isAbsentOrTrue(String value) {
    return value == null || value.trim().equalsIgnoreCase("true");
  }
}
