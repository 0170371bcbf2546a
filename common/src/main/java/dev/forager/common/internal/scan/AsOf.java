package dev.forager.common.internal.scan;

import dev.forager.common.internal.hive.HiveVersion;
import dev.forager.core.internal.InvalidTableException;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.TimestampTZUtil;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;

/** The earlier state that a FOR SYSTEM_VERSION or FOR SYSTEM_TIME clause asks for. */
public final class AsOf {
  public static final AsOf NOW = new AsOf(null, null);

  private final String version;
  private final Long millis;

  private AsOf(String version, Long millis) {
    this.version = version;
    this.millis = millis;
  }

  /**
   * Hive never takes these settings back, so only a fetch, which reads one table, can go by them.
   */
  static AsOf ofFetch(Configuration job) {
    refuseRange(job.get("hive.io.version.from"));
    String millis = job.get("hive.io.as.of.timestamp");
    return new AsOf(job.get("hive.io.as.of.version"), millis == null ? null : Long.valueOf(millis));
  }

  static AsOf of(TableScanDesc scan, Configuration job) {
    if (!HiveVersion.V4.isRunning()) {
      return NOW;
    }
    refuseRange(scan.getVersionIntervalFrom());
    String time = scan.getAsOfTimestamp();
    String zone = HiveConf.getVar(job, HiveConf.ConfVars.HIVE_LOCAL_TIME_ZONE);
    return new AsOf(
        scan.getAsOfVersion(),
        time == null
            ? null
            : TimestampTZUtil.parse(time, TimestampTZUtil.parseTimeZone(zone)).toEpochMilli());
  }

  private static void refuseRange(String from) {
    if (from != null) {
      throw new InvalidTableException(
          "FOR SYSTEM_VERSION FROM is not supported: compare two versions that are read AS OF");
    }
  }

  /** A snapshot's id, or a tag's name. */
  public Optional<String> version() {
    return Optional.ofNullable(version);
  }

  public Optional<Long> millis() {
    return Optional.ofNullable(millis);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AsOf
        && Objects.equals(version, ((AsOf) other).version)
        && Objects.equals(millis, ((AsOf) other).millis);
  }

  @Override
  public int hashCode() {
    return Objects.hash(version, millis);
  }
}
