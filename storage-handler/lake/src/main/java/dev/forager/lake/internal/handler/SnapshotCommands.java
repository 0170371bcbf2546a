package dev.forager.lake.internal.handler;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.InvalidTableException;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.parse.AlterTableExecuteSpec;
import org.apache.hadoop.hive.ql.parse.AlterTableExecuteSpec.ExpireSnapshotsSpec;
import org.apache.hadoop.hive.ql.parse.AlterTableExecuteSpec.RollbackSpec;

/** Runs ALTER TABLE ... EXECUTE. */
final class SnapshotCommands {
  private SnapshotCommands() {}

  static void run(AlterTableExecuteSpec<?> command, LakeHistory history) throws IOException {
    switch (command.getOperationType()) {
      case ROLLBACK:
        RollbackSpec target = (RollbackSpec) command.getOperationParams();
        if (target.getRollbackType() == RollbackSpec.RollbackType.TIME) {
          history.rollBackToTime(target.getParam());
        } else {
          history.rollBackTo(target.getParam());
        }
        break;
      case EXPIRE_SNAPSHOT:
        expire((ExpireSnapshotsSpec) command.getOperationParams(), history);
        break;
      default:
        throw new InvalidTableException(
            "EXECUTE "
                + command.getOperationType()
                + " is not supported: Forager has ROLLBACK and EXPIRE_SNAPSHOTS. Use the format's own tools for the others");
    }
  }

  private static void expire(ExpireSnapshotsSpec which, LakeHistory history) throws IOException {
    if (which == null) {
      history.expire();
    } else if (which.isExpireByTimestampRange()) {
      throw new InvalidTableException(
          "EXPIRE_SNAPSHOTS BETWEEN is not supported: give one time, before which all go");
    } else if (which.isExpireByIds()) {
      history.expire(
          Stream.of(which.getIdsToExpire()).map(id -> Long.valueOf(id.trim())).collect(toList()));
    } else if (which.isExpireByRetainLast()) {
      history.expireAllButLast(which.getNumRetainLast());
    } else {
      history.expireBefore(which.getTimestampMillis());
    }
  }
}
