package dev.forager.json.internal.hive;

import dev.forager.common.internal.hive.ClientLog;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.output.internal.OutputOptions;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;

/**
 * Warns the client of a statement that defines or writes a table. The OutputFormat cannot, since it
 * runs in a task; but Hive opens the SerDe while it compiles, many times over.
 */
public final class WriteWarnings {
  private static final int MOST_REMEMBERED = 1000;
  private static final Set<String> GIVEN = ConcurrentHashMap.newKeySet();

  private WriteWarnings() {}

  public static void give(Configuration session, TableProperties table, OutputOptions options) {
    Optional<String> warning = options.warning();
    if (warning.isPresent()
        && !session.getBoolean("hive.exec.compress.output", false)
        && definesOrWrites(HiveConf.getQueryString(session))) {
      String message = table.text("name").map(name -> name + ": ").orElse("") + warning.get();
      if (GIVEN.size() > MOST_REMEMBERED) {
        GIVEN.clear();
      }
      if (GIVEN.add(session.get("hive.query.id") + message)) {
        ClientLog.warn(session, message);
      }
    }
  }

  private static boolean definesOrWrites(String statement) {
    TokenizedSql sql = TokenizedSql.ofHive(statement);
    return sql.at(0).is("CREATE", "ALTER")
        || IntStream.range(0, sql.size()).anyMatch(i -> sql.at(i).is("INSERT"));
  }
}
