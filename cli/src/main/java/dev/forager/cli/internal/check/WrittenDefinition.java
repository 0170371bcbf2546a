package dev.forager.cli.internal.check;

import static java.util.stream.Collectors.joining;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.Field;
import dev.forager.dialect.internal.Rewriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.FileUtils;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/** Follows a CREATE TABLE and the ALTERs after it, with Hive's own parser behind the dialect. */
public final class WrittenDefinition {
  private final HiveConf conf = new HiveConf();
  private final List<Field> columns = new ArrayList<>();
  private final List<String> partitionColumns = new ArrayList<>();
  private final Map<String, String> properties = new HashMap<>();
  private final List<String> partitions = new ArrayList<>();
  private Optional<String> name = Optional.empty();
  private Optional<String> location = Optional.empty();
  private boolean hasUnlistedPartitions;

  private WrittenDefinition() {}

  public static CheckedTable ofColumns(String name, String list) {
    WrittenDefinition definition = new WrittenDefinition();
    try {
      // On a line of its own, so that the parser's positions are those of the text.
      definition.follow("CREATE TABLE t (\n" + list + "\n)");
    } catch (ParseException | SemanticException e) {
      throw new IllegalArgumentException(
          "--columns takes a list such as 'id BIGINT, `order` ARRAY<STRING>': "
              + e.getMessage().replaceAll("line \\d+:\\d+ ", ""),
          e);
    }
    return definition.table(name);
  }

  /** Empty if they create no table. Statements that do not define one are passed over. */
  public static Optional<CheckedTable> of(List<String> statements) {
    WrittenDefinition definition = new WrittenDefinition();
    for (String statement : statements) {
      try {
        if (TokenizedSql.ofHive(statement).at(0).is("CREATE", "ALTER", "MSCK")) {
          definition.follow(statement);
        }
      } catch (ParseException | SemanticException e) {
        throw new IllegalArgumentException("Cannot parse the definition: " + e.getMessage(), e);
      }
    }
    return definition.name.map(definition::table);
  }

  private CheckedTable table(String name) {
    Stream<String> own =
        partitions.isEmpty() || hasUnlistedPartitions ? location.stream() : Stream.empty();
    return new CheckedTable(
        name,
        columns,
        partitionColumns,
        properties,
        Stream.concat(own, partitions.stream()).toList());
  }

  private void follow(String statement) throws ParseException, SemanticException {
    ASTNode tree =
        new ParseDriver().parse(new Rewriter(any -> true).rewrite(statement), conf).getTree();
    tree = tree.isNil() ? child(tree, 0) : tree;
    if (tree.getType() == HiveParser.TOK_CREATETABLE) {
      create(tree);
    } else if (tree.getType() == HiveParser.TOK_ALTERTABLE
        && name.equals(Optional.of(nameIn(tree)))) {
      alter(tree, child(tree, 1));
    } else if (tree.getType() == HiveParser.TOK_MSCK) {
      hasUnlistedPartitions = true;
    }
  }

  private void create(ASTNode create) throws SemanticException {
    if (name.isPresent()) {
      throw new IllegalArgumentException(
          "check takes one table, and the definition creates both "
              + name.get()
              + " and "
              + nameIn(create));
    }
    name = Optional.of(nameIn(create));
    for (ASTNode clause : children(create)) {
      switch (clause.getType()) {
        case HiveParser.TOK_TABCOLLIST -> columns.addAll(columnsIn(clause));
        case HiveParser.TOK_TABLEPARTCOLS ->
            columnsIn(clause).forEach(column -> partitionColumns.add(column.name()));
        case HiveParser.TOK_TABLELOCATION -> location = Optional.of(string(child(clause, 0)));
        case HiveParser.TOK_TABLEPROPERTIES -> properties.putAll(propertiesIn(clause));
        case HiveParser.TOK_TABLESERIALIZER -> useSerDe(child(clause, 0));
        case HiveParser.TOK_STORAGEHANDLER, HiveParser.TOK_TABLEROWFORMAT ->
            throw CheckedTable.notJson(name.get());
        case HiveParser.TOK_FILEFORMAT_GENERIC -> {
          if (!child(clause, 0).getText().matches("(?i).*json.*|textfile")) {
            throw CheckedTable.notJson(name.get());
          }
        }
        default -> {}
      }
    }
    if (columns.isEmpty()) {
      throw new IllegalArgumentException("The definition of " + name.get() + " lists no columns");
    }
  }

  private void useSerDe(ASTNode serde) {
    properties.putAll(
        CheckedTable.propertiesOfSerDe(string(child(serde, 0)))
            .orElseThrow(() -> CheckedTable.notJson(name.get())));
    children(serde).stream().skip(1).forEach(list -> properties.putAll(propertiesIn(list)));
  }

  private void alter(ASTNode alter, ASTNode change) throws SemanticException {
    // A further child names a partition.
    switch (alter.getChildCount() > 2 ? HiveParser.TOK_PARTSPEC : change.getType()) {
      case HiveParser.TOK_ALTERTABLE_LOCATION -> location = Optional.of(string(child(change, 0)));
      case HiveParser.TOK_ALTERTABLE_PROPERTIES ->
          properties.putAll(propertiesIn(child(change, 0)));
      case HiveParser.TOK_ALTERTABLE_ADDCOLS -> columns.addAll(columnsIn(child(change, 0)));
      case HiveParser.TOK_ALTERTABLE_RENAMECOL -> changeColumn(change);
      case HiveParser.TOK_ALTERTABLE_ADDPARTS -> addPartitions(change);
      default ->
          throw new IllegalArgumentException(
              "In a definition, check follows only ADD COLUMNS, CHANGE COLUMN, ADD PARTITION, SET LOCATION and SET TBLPROPERTIES. For any other ALTER, create the table and check it by its name");
    }
  }

  private void changeColumn(ASTNode change) throws SemanticException {
    int position = ColumnType.struct(columns).names().indexOf(identifier(child(change, 0)));
    if (position < 0) {
      throw new SemanticException("there is no column " + identifier(child(change, 0)));
    }
    columns.set(
        position,
        new Field(
            identifier(child(change, 1)),
            HiveTypes.toType(BaseSemanticAnalyzer.getTypeStringFromAST(child(change, 2)))));
  }

  private void addPartitions(ASTNode change) throws SemanticException {
    List<ASTNode> clauses = children(change);
    for (int i = 0; i < clauses.size(); i++) {
      boolean hasLocation =
          i + 1 < clauses.size()
              && clauses.get(i + 1).getType() == HiveParser.TOK_PARTITIONLOCATION;
      if (hasLocation) {
        partitions.add(string(child(clauses.get(i + 1), 0)));
      } else if (clauses.get(i).getType() == HiveParser.TOK_PARTSPEC) {
        Map<String, String> values = BaseSemanticAnalyzer.getPartSpec(clauses.get(i));
        location.ifPresent(
            root ->
                partitions.add(
                    root
                        + "/"
                        + FileUtils.makePartName(
                            partitionColumns,
                            partitionColumns.stream().map(values::get).toList())));
      }
    }
  }

  private List<Field> columnsIn(ASTNode list) throws SemanticException {
    return BaseSemanticAnalyzer.getColumns(list, true, conf).stream()
        .map(column -> new Field(column.getName(), HiveTypes.toType(column.getType())))
        .toList();
  }

  private static Map<String, String> propertiesIn(ASTNode clause) {
    return BaseSemanticAnalyzer.getProps(child(clause, 0));
  }

  private static String nameIn(ASTNode statement) {
    return children(child(statement, 0)).stream()
        .map(WrittenDefinition::identifier)
        .collect(joining("."));
  }

  private static String identifier(ASTNode node) {
    return BaseSemanticAnalyzer.unescapeIdentifier(node.getText()).toLowerCase(Locale.ROOT);
  }

  private static String string(ASTNode node) {
    return BaseSemanticAnalyzer.unescapeSQLString(node.getText());
  }

  private static ASTNode child(ASTNode node, int position) {
    return (ASTNode) node.getChild(position);
  }

  private static List<ASTNode> children(ASTNode node) {
    return IntStream.range(0, node.getChildCount()).mapToObj(i -> child(node, i)).toList();
  }
}
