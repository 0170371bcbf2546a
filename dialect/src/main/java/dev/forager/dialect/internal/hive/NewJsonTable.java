package dev.forager.dialect.internal.hive;

import dev.forager.dialect.internal.Formats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.runtime.CommonToken;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.ddl.table.create.CreateTableDesc;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;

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
        statement.getType() == HiveParser.TOK_EXPLAIN ? (ASTNode) statement.getChild(0) : statement;
    if (create.getType() != HiveParser.TOK_CREATETABLE || mayBecomeTransactional(create, conf)) {
      return Optional.empty();
    }
    Optional<ASTNode> serde =
        Trees.children(create)
            .filter(child -> child.getType() == HiveParser.TOK_TABLESERIALIZER)
            .findFirst()
            .map(child -> (ASTNode) child.getChild(0));
    Optional<ASTNode> format =
        Trees.children(create)
            .filter(
                child ->
                    child.getType() == HiveParser.TOK_FILEFORMAT_GENERIC
                        || child.getType() == HiveParser.TOK_TABLEFILEFORMAT)
            .findFirst();
    ClassNames classes = classes(serde, format, conf);
    Map<String, String> properties = new HashMap<>();
    Trees.children(create)
        .filter(child -> child.getType() != HiveParser.TOK_QUERY)
        .flatMap(child -> Trees.find(child, HiveParser.TOK_TABLEPROPLIST))
        .forEach(list -> BaseSemanticAnalyzer.readProps(list, properties));
    if (has(create, HiveParser.TOK_STORAGEHANDLER)
        || isLike(create)
        || !json.serves(classes, properties)) {
      return Optional.empty();
    }
    serde.ifPresent(
        name -> name.setChild(0, node(HiveParser.StringLiteral, "'" + Formats.JSON_SERDE + "'")));
    format.ifPresent(old -> create.deleteChild(old.getChildIndex()));
    ASTNode storedAs = node(HiveParser.TOK_FILEFORMAT_GENERIC, "TOK_FILEFORMAT_GENERIC");
    storedAs.addChild(node(HiveParser.Identifier, "FORAGER_JSON"));
    create.insertChild(1, storedAs);
    return Optional.of(new NewJsonTable(classes, json, conf));
  }

  private static boolean mayBecomeTransactional(ASTNode create, HiveConf conf) {
    boolean byDefault =
        conf.getBoolean("hive.create.as.acid", false)
            || conf.getBoolean("hive.create.as.insert.only", false)
            || conf.getBoolean("metastore.create.as.acid", false);
    return has(create, HiveParser.KW_TRANSACTIONAL)
        || (byDefault && !has(create, HiveParser.KW_EXTERNAL));
  }

  private static boolean has(ASTNode create, int type) {
    return create.getFirstChildWithType(type) != null;
  }

  private static boolean isLike(ASTNode create) {
    return Trees.children(create)
        .anyMatch(
            child -> child.getType() == HiveParser.TOK_LIKETABLE && child.getChildCount() > 0);
  }

  private static ClassNames classes(
      Optional<ASTNode> serde, Optional<ASTNode> format, HiveConf conf) {
    String serdeName = serde.map(node -> text(node, 0)).orElse(null);
    if (format.filter(node -> node.getType() == HiveParser.TOK_TABLEFILEFORMAT).isPresent()) {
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
      Optional<CreateTableDesc> created =
          Trees.ddl(task, CreateTableDesc.class)
              .filter(table -> Formats.JSON_SERDE.equals(table.getSerName()));
      if (created.isPresent()) {
        CreateTableDesc table = created.get();
        check(table);
        if (json.isPresent(classes.serde)) {
          table.setSerName(classes.serde);
          table.setInputFormat(classes.input);
          table.setOutputFormat(classes.output);
        }
      }
    }
  }

  private void check(CreateTableDesc table) throws HiveException {
    json.check(table.toTable(conf).getTTable());
  }
}
