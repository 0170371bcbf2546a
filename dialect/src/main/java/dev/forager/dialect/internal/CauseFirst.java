package dev.forager.dialect.internal;

import dev.forager.common.internal.hive.HiveReflection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.operation.Operation;
import org.apache.hive.service.cli.operation.SQLOperation;

/** Rewords a failure for the client, since Tez puts its own report before the cause. */
public final class CauseFirst {
  private static final Pattern BAD_ROW = Pattern.compile("Bad JSON record in .*");
  private static final Pattern CAUSE =
      Pattern.compile("(?m)^Caused by: (?:[\\w.$]+(?:Exception|Error): )*(.+)$");
  private static final String FAILURE = "operationException";

  private CauseFirst() {}

  /** Takes the work that an operation submits to its session. No hook can change its failure. */
  public static Runnable after(Runnable work) {
    if (work.getClass().getEnclosingClass() != SQLOperation.class) {
      return work;
    }
    return () -> {
      work.run();
      Operation operation = HiveReflection.field(work, "this$0", Operation.class);
      HiveSQLException failure = HiveReflection.field(operation, FAILURE, HiveSQLException.class);
      if (failure != null) {
        HiveReflection.setField(operation, FAILURE, reword(failure));
      }
    };
  }

  static HiveSQLException reword(HiveSQLException failure) {
    String report = String.valueOf(failure.getMessage());
    String reworded = reword(report);
    return reworded.equals(report)
        ? failure
        : new HiveSQLException(reworded, failure.getSQLState(), failure.getErrorCode());
  }

  /** A bad row's message says all there is to say. Other causes may need their stack traces. */
  private static String reword(String report) {
    Matcher badRow = BAD_ROW.matcher(report);
    if (badRow.find()) {
      return badRow.group();
    }
    String innermost = "";
    for (Matcher cause = CAUSE.matcher(report); cause.find(); ) {
      innermost = cause.group(1) + "\n";
    }
    return innermost + report;
  }
}
