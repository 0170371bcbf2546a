package dev.forager.dialect.internal.hive;

import static dev.forager.common.internal.hive.SyntaxNodeKind.StringLiteral;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_DIR;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_FILEFORMAT_GENERIC;
import static dev.forager.common.internal.hive.SyntaxNodeKind.TOK_SERDENAME;
import static dev.forager.dialect.internal.hive.SyntaxTrees.children;
import static dev.forager.dialect.internal.hive.SyntaxTrees.find;
import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.HiveReflection;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.plan.TezWork;

/**
 * Has INSERT OVERWRITE DIRECTORY write the query's names, where Hive tells the SerDe of {@code
 * _col0}, {@code _col1} and so on. They are mapped in the plan, since Hive keeps only one format
 * clause for all the directories of a statement.
 */
public final class JsonDirectories {
  private final Map<Path, List<String>> namesByDirectory = new HashMap<>();

  public void learnNames(ASTNode statement, ResultNames names) throws SemanticException {
    List<ASTNode> directories =
        find(statement, TOK_DIR.type())
            .filter(directory -> StringLiteral.isKindOf(directory.getChild(0)))
            .collect(toList());
    if (directories.stream().noneMatch(JsonDirectories::isForagers)) {
      return;
    }
    for (ASTNode directory : directories) {
      ASTNode insert = (ASTNode) directory.getParent().getParent();
      namesByDirectory.put(
          new Path(BaseSemanticAnalyzer.stripQuotes(directory.getChild(0).getText())),
          ResultNames.distinct(
              names.of(children(insert).skip(1), (ASTNode) insert.getParent(), false)));
    }
  }

  private static boolean isForagers(ASTNode directory) {
    return find(directory, TOK_FILEFORMAT_GENERIC.type())
            .anyMatch(format -> format.getChild(0).getText().equalsIgnoreCase("FORAGER_JSON"))
        || find(directory, TOK_SERDENAME.type())
            .map(name -> BaseSemanticAnalyzer.unescapeSQLString(name.getChild(0).getText()))
            .anyMatch(ForagerClasses.JSON_SERDE::equals);
  }

  public void applyNames(List<Task<?>> tasks) {
    if (namesByDirectory.isEmpty()) {
      return;
    }
    List<BaseWork> stages =
        SyntaxTrees.all(tasks).stream().flatMap(JsonDirectories::stagesOf).collect(toList());
    Map<Path, List<String>> namesByUnmergedFolder = new HashMap<>();
    for (FileSinkDesc sink : stages.stream().flatMap(JsonDirectories::sinksOf).collect(toList())) {
      List<String> names = namesByDirectory.get(sink.getDestPath());
      if (names != null && sink.getTable() == null) {
        map(sink.getTableInfo(), names);
        namesByUnmergedFolder.put(sink.getMergeInputDirName(), names);
      }
    }
    stages.stream()
        .filter(MapWork.class::isInstance)
        .forEach(stage -> mapIfMerging(stage, namesByUnmergedFolder));
  }

  /** The stage that merges small files reads the rows, and writes them again. */
  private static void mapIfMerging(BaseWork stage, Map<Path, List<String>> namesByFolder) {
    HiveReflection.<Path, PartitionDesc>map(stage, "getPathToPartitionInfo")
        .forEach(
            (folder, input) -> {
              List<String> names = namesByFolder.get(folder);
              if (names != null) {
                map(input.getTableDesc(), names);
                sinksOf(stage).forEach(sink -> map(sink.getTableInfo(), names));
              }
            });
  }

  private static void map(TableDesc directory, List<String> names) {
    if (ForagerClasses.JSON_SERDE.equals(directory.getSerdeClassName())) {
      Properties properties = directory.getProperties();
      String mapping = JsonProperties.MAPPING.name();
      for (int i = 0; i < names.size(); i++) {
        properties.putIfAbsent(
            mapping + "_col" + i, properties.getProperty(mapping + names.get(i), names.get(i)));
      }
    }
  }

  private static Stream<BaseWork> stagesOf(Task<?> task) {
    Object work = task.getWork();
    if (work instanceof MapredWork) {
      return Stream.of(((MapredWork) work).getMapWork(), ((MapredWork) work).getReduceWork())
          .filter(Objects::nonNull)
          .map(BaseWork.class::cast);
    }
    return work instanceof TezWork ? ((TezWork) work).getAllWork().stream() : Stream.empty();
  }

  private static Stream<FileSinkDesc> sinksOf(BaseWork stage) {
    return stage.getAllOperators().stream()
        .<Object>map(operator -> operator.getConf())
        .filter(FileSinkDesc.class::isInstance)
        .map(FileSinkDesc.class::cast);
  }
}
