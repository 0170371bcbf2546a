package dev.forager.cli.internal;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.dialect.internal.Rewriter;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Parses the column list of a CREATE TABLE, with Hive's own parser behind the dialect. */
final class ColumnList {
  private ColumnList() {}

  static ColumnType parse(String text) {
    HiveConf conf = new HiveConf();
    try {
      // On a line of its own, so that the parser's positions are those of the text.
      ASTNode create =
          new ParseDriver()
              .parse(new Rewriter(name -> true).rewrite("CREATE TABLE t (\n" + text + "\n)"), conf)
              .getTree();
      create = create.isNil() ? (ASTNode) create.getChild(0) : create;
      return ColumnType.struct(
          BaseSemanticAnalyzer.getColumns(
                  (ASTNode) create.getFirstChildWithType(HiveParser.TOK_TABCOLLIST), true, conf)
              .stream()
              .map(column -> new Field(column.getName(), HiveTypes.toType(column.getType())))
              .toList());
    } catch (ParseException | SemanticException e) {
      throw new IllegalArgumentException(
          "--columns takes a list such as 'id BIGINT, `order` ARRAY<STRING>': "
              + e.getMessage().replaceAll("line \\d+:\\d+ ", ""),
          e);
    }
  }
}
