package dev.forager.dialect.internal.sql;

import dev.forager.core.internal.sql.Token;
import dev.forager.core.internal.sql.TokenizedSql;
import java.util.Locale;

/** Quotes the names that MaxCompute takes bare and Hive does not. */
public final class BareNames {
  private BareNames() {}

  public static void quote(TokenizedSql sql) {
    for (int i = 0; i < sql.size(); i++) {
      Token token = sql.at(i);
      boolean isHudiColumn =
          token.kind == Token.Kind.WORD
              && token.text.toLowerCase(Locale.ROOT).startsWith("_hoodie_");
      boolean isTimeZone =
          sql.at(i + 1).is("ZONE") && sql.at(i - 1).is("LOCAL", "WITH", "WITHOUT", "AT");
      if (isHudiColumn || (token.is("TIME") && !isTimeZone)) {
        sql.replace(i, TokenizedSql.quoteName(token.text));
      }
    }
  }
}
