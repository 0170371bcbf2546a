package dev.forager.dialect.internal.hive;

import dev.forager.common.internal.hive.SyntaxNodeKind;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
public final class NewJsonTable {
  private final StorageClasses classes;
  private final StockJsonTables json;
  private final HiveConf conf;

  private NewJsonTable(StorageClasses classes, StockJsonTables json, HiveConf conf) {
    this.classes = classes;
    this.json = json;
    this.conf = conf;
  }

  public static Optional<NewJsonTable> swapIn(
      ASTNode statement, StockJsonTables json, HiveConf conf) {
    ASTNode create =
        SyntaxNodeKind.TOK_EXPLAIN.isKindOf(statement)
            ? (ASTNode) statement.getChild(0)
            : statement;
    if (!SyntaxNodeKind.TOK_CREATETABLE.isKindOf(create) || mayBecomeTransactional(create, conf)) {
      return Optional.empty();
    }
    Optional<ASTNode> serde =
        SyntaxTrees.children(create)
            .filter(child -> SyntaxNodeKind.TOK_TABLESERIALIZER.isKindOf(child))
            .findFirst()
            .map(child -> (ASTNode) child.getChild(0));
    Optional<ASTNode> format =
        SyntaxTrees.children(create)
            .filter(
                child ->
                    SyntaxNodeKind.TOK_FILEFORMAT_GENERIC.isKindOf(child)
                        || SyntaxNodeKind.TOK_TABLEFILEFORMAT.isKindOf(child))
            .findFirst();
    StorageClasses classes = classes(serde, format, conf);
    Map<String, String> properties = new HashMap<>();
    SyntaxTrees.children(create)
        .filter(child -> !SyntaxNodeKind.TOK_QUERY.isKindOf(child))
        .flatMap(child -> SyntaxTrees.find(child, SyntaxNodeKind.TOK_TABLEPROPLIST.type()))
        .forEach(list -> BaseSemanticAnalyzer.readProps(list, properties));
    if (has(create, SyntaxNodeKind.TOK_STORAGEHANDLER.type())
        || isLike(create)
        || !json.serves(classes, properties)) {
      return Optional.empty();
    }
    serde.ifPresent(name -> name.setChild(0, SyntaxTrees.string(ForagerClasses.JSON_SERDE)));
    format.ifPresent(old -> create.deleteChild(old.getChildIndex()));
    create.insertChild(
        1,
        SyntaxTrees.node(
            SyntaxNodeKind.TOK_FILEFORMAT_GENERIC, SyntaxTrees.identifier("FORAGER_JSON")));
    return Optional.of(new NewJsonTable(classes, json, conf));
  }

  private static boolean mayBecomeTransactional(ASTNode create, HiveConf conf) {
    boolean byDefault =
        conf.getBoolean("hive.create.as.acid", false)
            || conf.getBoolean("hive.create.as.insert.only", false)
            || conf.getBoolean("metastore.create.as.acid", false);
    return has(create, SyntaxNodeKind.KW_TRANSACTIONAL.type())
        || (byDefault && !has(create, SyntaxNodeKind.KW_EXTERNAL.type()));
  }

  private static boolean has(ASTNode create, int type) {
    return create.getFirstChildWithType(type) != null;
  }

  private static boolean isLike(ASTNode create) {
    return SyntaxTrees.children(create)
        .anyMatch(
            child -> SyntaxNodeKind.TOK_LIKETABLE.isKindOf(child) && child.getChildCount() > 0);
  }

  private static StorageClasses classes(
      Optional<ASTNode> serde, Optional<ASTNode> format, HiveConf conf) {
    String serdeName = serde.map(node -> text(node, 0)).orElse(null);
    if (format.filter(node -> SyntaxNodeKind.TOK_TABLEFILEFORMAT.isKindOf(node)).isPresent()) {
      return new StorageClasses(serdeName, text(format.get(), 0), text(format.get(), 1));
    }
    String name =
        format.map(node -> node.getChild(0).getText()).orElse(conf.get("hive.default.fileformat"));
    if (name.equalsIgnoreCase("JSONFILE")) {
      return new StorageClasses(
          serdeName == null ? StorageClasses.SERDE2 : serdeName,
          StorageClasses.TEXT_INPUT,
          StorageClasses.TEXT_OUTPUT);
    }
    return new StorageClasses(
        serdeName,
        name.equalsIgnoreCase("TEXTFILE") ? StorageClasses.TEXT_INPUT : name,
        StorageClasses.TEXT_OUTPUT);
  }

  private static String text(ASTNode node, int child) {
    return BaseSemanticAnalyzer.unescapeSQLString(node.getChild(child).getText());
  }

  /** A table whose SerDe is absent could not be created with it, and so keeps Forager's. */
  public void checkAndSwapBack(List<Task<?>> tasks) throws HiveException {
    for (Task<?> task : SyntaxTrees.all(tasks)) {
      Optional<DdlDescription> created =
          DdlDescription.of(task, "getCreateTblDesc", "getSerName")
              .filter(table -> ForagerClasses.JSON_SERDE.equals(table.text("getSerName")));
      if (created.isPresent()) {
        DdlDescription table = created.get();
        json.check(table.toTable(conf).getTTable());
        if (json.isPresent(classes.serde)) {
          table.set("setSerName", classes.serde);
          table.set("setInputFormat", classes.input);
          table.set("setOutputFormat", classes.output);
          swapBackForStatistics(tasks);
        } else if (classes.serde.equals(StorageClasses.OPENX)) {
          OpenXMark.noteReplacement(table.map("getSerdeProps"));
        }
      }
    }
  }

  /** After a CTAS, Hive 3.1 stores statistics through a copy of the table that it made earlier. */
  private void swapBackForStatistics(List<Task<?>> tasks) {
    for (Task<?> task : SyntaxTrees.all(tasks)) {
      if (task.getWork() instanceof StatsWork) {
        classes.applyTo(((StatsWork) task.getWork()).getTable().getSd());
      }
    }
  }
}
