package dev.forager.common.internal.hive;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.LogUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** The operation log, which HiveServer2 passes on to the statement's client. */
public final class ClientLog {
  /** The one logger that it passes on at its default level. */
  private static final Logger LOG = LoggerFactory.getLogger("SessionState");

  private ClientLog() {}

  /** The message stays a parameter of the event, for the embedded server's command to find. */
  public static void warn(Configuration statement, Object message) {
    // Hive 3.1 fetches rows on a thread that does not know for which statement.
    boolean lacksContext = HiveVersion.V3_1.isRunning() && MDC.get("queryId") == null;
    if (lacksContext) {
      LogUtils.registerLoggingContext(statement);
    }
    LOG.warn("Forager: {}", message);
    if (lacksContext) {
      LogUtils.unregisterLoggingContext();
    }
  }
}
