package dev.forager.cli.internal;

import com.google.common.reflect.Reflection;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.apache.hive.jdbc.HiveDriver;
import org.apache.hive.jdbc.HiveStatement;

/**
 * Hands SQLLine a session that is already open, and has the shell run its statements. SQLLine has
 * no other way in: its own printing takes classes that are not public.
 */
final class ShellDriver extends HiveDriver {
  static final String URL = "jdbc:forager:session";

  /** What the shell does in place of Hive's statement. */
  interface Runner {
    boolean execute(HiveStatement statement, String sql) throws SQLException;

    void beforeCancelling();

    void beforeClosing(HiveStatement statement);
  }

  private final Connection connection;
  private final Runner runner;

  ShellDriver(Connection connection, Runner runner) {
    this.connection = connection;
    this.runner = runner;
  }

  @Override
  public boolean acceptsURL(String url) {
    return url.equals(URL);
  }

  @Override
  public Connection connect(String url, Properties unused) {
    if (!acceptsURL(url)) {
      return null;
    }
    return Reflection.newProxy(
        Connection.class,
        (proxy, method, arguments) ->
            switch (method.getName()) {
              // The session's temporary tables must outlast !reconnect.
              case "close" -> null;
              case "createStatement" -> wrap((HiveStatement) pass(connection, method, arguments));
              default -> pass(connection, method, arguments);
            });
  }

  private Statement wrap(HiveStatement statement) {
    return Reflection.newProxy(
        Statement.class,
        (proxy, method, arguments) -> {
          switch (method.getName()) {
            case "execute" -> {
              return runner.execute(statement, (String) arguments[0]);
            }
            case "cancel" -> runner.beforeCancelling();
            case "close" -> runner.beforeClosing(statement);
            default -> {}
          }
          return pass(statement, method, arguments);
        });
  }

  private static Object pass(Object target, Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
