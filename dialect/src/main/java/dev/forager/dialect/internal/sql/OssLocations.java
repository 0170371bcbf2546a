package dev.forager.dialect.internal.sql;

import dev.forager.core.internal.sql.RefusedStatementException;
import dev.forager.core.internal.sql.Token;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drops the endpoint from MaxCompute's {@code oss://<endpoint>/<bucket>/<path>}. */
public final class OssLocations {
  /**
   * Hadoop's form has a bucket here, alone or before the endpoint, and a bucket's name has no dot.
   */
  private static final Pattern WITH_ENDPOINT =
      Pattern.compile(
          "(?is)oss://(?<credentials>[^/]*@)?oss(-[a-z0-9-]+)?\\.aliyuncs\\.com(:\\d+)?(/+(?<rest>.*))?");

  private OssLocations() {}

  public static void translate(TokenizedSql sql) {
    for (int i = 0; i < sql.size(); i++) {
      Token token = sql.at(i);
      if (token.kind == Token.Kind.STRING
          && sql.at(i - 1).is("LOCATION", "MANAGEDLOCATION", "INPATH", "DIRECTORY")) {
        Matcher location = WITH_ENDPOINT.matcher(token.content());
        if (location.matches()) {
          char quote = token.text.charAt(0);
          sql.replace(i, quote + "oss://" + bucketAndPath(location) + quote);
        }
      }
    }
  }

  private static String bucketAndPath(Matcher location) {
    if (location.group("credentials") != null) {
      throw new RefusedStatementException(
          "An oss:// location must not hold credentials: they come from Hadoop's configuration");
    }
    String rest = location.group("rest");
    if (rest == null || rest.isEmpty()) {
      throw new RefusedStatementException(
          "The location " + location.group() + " names no bucket after its endpoint");
    }
    return rest.contains("/") ? rest : rest + "/";
  }
}
