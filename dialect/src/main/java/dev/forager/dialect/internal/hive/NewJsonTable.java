package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.Syntax;
import dev.forager.dialect.internal.Formats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.runtime.CommonToken;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.plan.StatsWork;

/**
 * A CREATE TABLE that names a stock JSON SerDe. It is compiled with Forager's classes, and stored
 * with its own.
 */
final class NewJsonTable {
  private final ClassNames classes;
  private final JsonTables json;
  private final HiveConf conf;

  private NewJsonTable(ClassNames classes, JsonTables json, HiveConf conf) {
    this.classes = classes;
    this.json = json;
    this.conf = conf;
  }

  static Optional<NewJsonTable> swapIn(ASTNode statement, JsonTables json, HiveConf conf) {
    ASTNode create =
        Syntax.TOK_EXPLAIN.isKindOf(statement) ? (ASTNode) statement.getChild(0) : statement;
    if (!Syntax.TOK_CREATETABLE.isKindOf(create) || mayBecomeTransactional(create, conf)) {
      return Optional.empty();
    }
    Optional<ASTNode> serde =
        Trees.children(create)
            .filter(child -> Syntax.TOK_TABLESERIALIZER.isKindOf(child))
            .findFirst()
            .map(child -> (ASTNode) child.getChild(0));
    Optional<ASTNode> format =
        Trees.children(create)
            .filter(
                child ->
                    Syntax.TOK_FILEFORMAT_GENERIC.isKindOf(child)
                        || Syntax.TOK_TABLEFILEFORMAT.isKindOf(child))
            .findFirst();
    ClassNames classes = classes(serde, format, conf);
    Map<String, String> properties = new HashMap<>();
    Trees.children(create)
        .filter(child -> !Syntax.TOK_QUERY.isKindOf(child))
        .flatMap(child -> Trees.find(child, Syntax.TOK_TABLEPROPLIST.type()))
        .forEach(list -> BaseSemanticAnalyzer.readProps(list, properties));
    if (has(create, Syntax.TOK_STORAGEHANDLER.type())
        || isLike(create)
        || !json.serves(classes, properties)) {
      return Optional.empty();
    }
    serde.ifPresent(
        name ->
            name.setChild(0, node(Syntax.StringLiteral.type(), "'" + Formats.JSON_SERDE + "'")));
    format.ifPresent(old -> create.deleteChild(old.getChildIndex()));
    ASTNode storedAs = node(Syntax.TOK_FILEFORMAT_GENERIC.type(), "TOK_FILEFORMAT_GENERIC");
    storedAs.addChild(node(Syntax.Identifier.type(), "FORAGER_JSON"));
    create.insertChild(1, storedAs);
    return Optional.of(new NewJsonTable(classes, json, conf));
  }

  private static boolean mayBecomeTransactional(ASTNode create, HiveConf conf) {
    boolean byDefault =
        conf.getBoolean("hive.create.as.acid", false)
            || conf.getBoolean("hive.create.as.insert.only", false)
            || conf.getBoolean("metastore.create.as.acid", false);
    return has(create, Syntax.KW_TRANSACTIONAL.type())
        || (byDefault && !has(create, Syntax.KW_EXTERNAL.type()));
  }

  private static boolean has(ASTNode create, int type) {
    return create.getFirstChildWithType(type) != null;
  }

  private static boolean isLike(ASTNode create) {
    return Trees.children(create)
        .anyMatch(child -> Syntax.TOK_LIKETABLE.isKindOf(child) && child.getChildCount() > 0);
  }

  private static ClassNames classes(
      Optional<ASTNode> serde, Optional<ASTNode> format, HiveConf conf) {
    String serdeName = serde.map(node -> text(node, 0)).orElse(null);
    if (format.filter(node -> Syntax.TOK_TABLEFILEFORMAT.isKindOf(node)).isPresent()) {
      return new ClassNames(serdeName, text(format.get(), 0), text(format.get(), 1));
    }
    String name =
        format.map(node -> node.getChild(0).getText()).orElse(conf.get("hive.default.fileformat"));
    if (name.equalsIgnoreCase("JSONFILE")) {
      return new ClassNames(
          serdeName == null ? ClassNames.SERDE2 : serdeName,
          ClassNames.TEXT_INPUT,
          ClassNames.TEXT_OUTPUT);
    }
    return new ClassNames(
        serdeName,
        name.equalsIgnoreCase("TEXTFILE") ? ClassNames.TEXT_INPUT : name,
        ClassNames.TEXT_OUTPUT);
  }

  private static String text(ASTNode node, int child) {
    return BaseSemanticAnalyzer.unescapeSQLString(node.getChild(child).getText());
  }

  private static ASTNode node(int type, String text) {
    return new ASTNode(new CommonToken(type, text));
  }

  /** A table whose SerDe is absent could not be created with it, and so keeps Forager's. */
  void checkAndSwapBack(List<Task<?>> tasks) throws HiveException {
    for (Task<?> task : Trees.all(tasks)) {
      Optional<Ddl> created =
          Ddl.of(task, "getCreateTblDesc", "getSerName")
              .filter(table -> Formats.JSON_SERDE.equals(table.text("getSerName")));
      if (created.isPresent()) {
        Ddl table = created.get();
        json.check(table.toTable(conf).getTTable());
        if (json.isPresent(classes.serde)) {
          table.set("setSerName", classes.serde);
          table.set("setInputFormat", classes.input);
          table.set("setOutputFormat", classes.output);
          swapBackForStatistics(tasks);
        }
      }
    }
  }

  /** After a CTAS, Hive 3.1 stores statistics through a copy of the table that it made earlier. */
  private void swapBackForStatistics(List<Task<?>> tasks) {
    for (Task<?> task : Trees.all(tasks)) {
      if (task.getWork() instanceof StatsWork) {
        classes.applyTo(((StatsWork) task.getWork()).getTable().getSd());
      }
    }
  }
}
