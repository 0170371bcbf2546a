package dev.forager.json.internal.hive;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Says whether Hive may take short decimals as longs, which it calls DECIMAL_64. It divides two of
 * those as if their scales were equal, so 1.50 / 2 comes out as 75. A statement's text is all that
 * an InputFormat sees of it, and a view could hide a division. So only a query of this table alone,
 * without any, gets them.
 */
public final class DecimalsAsLongs {
  private static final Pattern QUERY = Pattern.compile("\\s*(explain[a-z\\s]*\\s)?select\\b");
  private static final Pattern ONE_TABLE =
      Pattern.compile(
          "\\s+([\\w.`]+)(\\s+as)?(\\s+\\w+)?(\\s*\\z|\\s+(where|group|having|order|limit)\\b)");

  private DecimalsAsLongs() {}

  public static boolean areSafeIn(HiveConf statement, TableDesc table) {
    SessionState session = SessionState.get();
    return session != null
        && table != null
        && areSafeIn(
            statement.getQueryString(), session.getCurrentDatabase(), table.getTableName());
  }

  static boolean areSafeIn(String sql, String currentDatabase, String qualifiedTable) {
    String[] aroundFrom = sql.toLowerCase(Locale.ROOT).split("from", -1);
    if (sql.contains("/") || aroundFrom.length != 2 || !QUERY.matcher(aroundFrom[0]).lookingAt()) {
      return false;
    }
    Matcher source = ONE_TABLE.matcher(aroundFrom[1]);
    if (!source.lookingAt()) {
      return false;
    }
    String name = source.group(1).replace("`", "");
    return (name.contains(".") ? name : currentDatabase + "." + name)
        .equalsIgnoreCase(qualifiedTable);
  }
}
