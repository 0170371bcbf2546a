package dev.forager.dialect.internal;

import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.dialect.internal.sql.BareNames;
import dev.forager.dialect.internal.sql.OssLocations;
import dev.forager.dialect.internal.sql.VendorClasses;
import dev.forager.dialect.internal.sql.VendorTypes;
import dev.forager.dialect.internal.statement.DropColumns;
import dev.forager.dialect.internal.statement.IcebergGrammar;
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
    TokenizedSql sql = TokenizedSql.ofHive(statement);
    return sql.at(0)
            .is("SET", "RESET", "ADD", "LIST", "DFS", "COMPILE", "CRYPTO", "ERASURE", "LLAP")
        || (sql.at(0).is("DELETE") && !sql.at(1).is("FROM"));
  }

  public String rewrite(String statement) {
    if (isCommand(statement)) {
      return statement;
    }
    return IcebergGrammar.translate(statement, hasClass).orElseGet(() -> fromMaxCompute(statement));
  }

  private String fromMaxCompute(String statement) {
    TokenizedSql sql = TokenizedSql.ofHive(statement);
    BareNames.quote(sql);
    VendorTypes.translate(sql);
    VendorClasses.replace(sql, hasClass);
    OssLocations.translate(sql);
    return DropColumns.translate(TokenizedSql.ofHive(sql.toString()));
  }
}
