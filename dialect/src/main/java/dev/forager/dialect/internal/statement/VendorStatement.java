package dev.forager.dialect.internal.statement;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.SemanticException;

/**
 * A statement that Hive lacks. It is parsed once, in the session. Hive is given a stand-in that
 * needs the same privileges and locks, and the dialect's hook lets this object finish what Hive has
 * made of that.
 */
public abstract class VendorStatement {
  /** The CHANGE COLUMN that stands in for any ALTER. It fails if the hook does not take it over. */
  static final String CHANGE_NO_COLUMN = "CHANGE COLUMN `forager stand-in` nothing STRING";

  private static final Pattern TICKET =
      Pattern.compile("/\\* forager statement [-0-9a-f]{36} \\*/\\z");

  /**
   * By the text that Hive was given. Its operation holds that very string for as long as it may
   * compile it, on any thread, and nothing else lets a session pass it an object.
   */
  private static final Map<String, VendorStatement> PENDING =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final String standIn;

  VendorStatement(String standIn) {
    this.standIn = standIn;
  }

  /** The text to give Hive, after whatever stood before the statement, such as an EXPLAIN. */
  public final String submit(String before) {
    String text = (before + standIn + " /* forager statement " + UUID.randomUUID() + " */").trim();
    PENDING.put(text, this);
    return text;
  }

  /** Empty for a statement of Hive's own. */
  public static Optional<VendorStatement> submittedAs(String text) throws SemanticException {
    VendorStatement statement = PENDING.get(text);
    if (statement == null && TICKET.matcher(text).find()) {
      throw new SemanticException(
          "This text only stood in for a statement of the dialect: run the original");
    }
    return Optional.ofNullable(statement);
  }

  public boolean changesColumns() {
    return standIn.endsWith(CHANGE_NO_COLUMN);
  }

  /** Returns the tree to compile. */
  public ASTNode beforeAnalysis(ASTNode tree, Hive hive) throws HiveException {
    return tree;
  }

  /** May replace Hive's tasks, or add to them. */
  public void afterAnalysis(ASTNode tree, List<Task<?>> tasks, HiveConf conf)
      throws HiveException {}
}
