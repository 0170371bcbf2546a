package dev.forager.dialect.internal.sql;

import java.util.function.Predicate;

/** Turns the vendors' statements into Hive's, and leaves Hive's own as they are. */
public final class Rewriter {
  private final Predicate<String> hasClass;

  /** Takes what tells whether a class of Forager's is present. */
  public Rewriter(Predicate<String> hasClass) {
    this.hasClass = hasClass;
  }

  /**
   * Whether it is one of the commands that Hive does not parse as SQL, whose arguments are plain
   * text.
   */
  public static boolean isCommand(String statement) {
    Sql sql = new Sql(statement, false);
    return sql.at(0)
            .is("SET", "RESET", "ADD", "LIST", "DFS", "COMPILE", "CRYPTO", "ERASURE", "LLAP")
        || (sql.at(0).is("DELETE") && !sql.at(1).is("FROM"));
  }

  public String rewrite(String statement) {
    if (isCommand(statement)) {
      return statement;
    }
    return IcebergStatements.translate(statement, hasClass)
        .orElseGet(() -> fromMaxCompute(statement));
  }

  private String fromMaxCompute(String statement) {
    Sql sql = new Sql(statement, false);
    Names.quote(sql);
    ColumnTypes.translate(sql);
    VendorClasses.replace(sql, hasClass);
    OssLocations.translate(sql);
    return DropColumns.translate(new Sql(sql.toString(), false));
  }
}
