package dev.forager.cli.internal.server;

import dev.forager.common.internal.hive.HiveReflection;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionState;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.slf4j.LoggerFactory;

/** Deletes what a statement has shuffled. In local mode, Tez keeps that until the session ends. */
public final class ShuffleCleanup implements StatementHook {
  private static final String SHUFFLED = ".tez/*/localmode-local-dir/{output,attempt_*}";

  @Override
  public void afterExecution(QueryLifeTimeHookContext context, boolean failed) {
    TezSessionState tez = SessionState.get().getTezSession();
    Path scratch = tez == null ? null : HiveReflection.field(tez, "tezScratchDir", Path.class);
    if (scratch != null) {
      delete(new Path(scratch, SHUFFLED), context.getHiveConf());
    }
  }

  private static void delete(Path glob, Configuration conf) {
    try {
      FileSystem system = glob.getFileSystem(conf);
      for (FileStatus shuffled : system.globStatus(glob)) {
        system.delete(shuffled.getPath(), true);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(ShuffleCleanup.class).warn("Leaving {} to the session", glob, e);
    }
  }
}
