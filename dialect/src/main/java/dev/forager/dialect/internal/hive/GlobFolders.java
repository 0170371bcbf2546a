package dev.forager.dialect.internal.hive;

import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.files.TableLocation;
import dev.forager.dialect.internal.sql.ForagerClasses;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Removes the empty folders that Hive creates for a glob in the LOCATION of a JSON table. */
public final class GlobFolders {
  private static final Logger LOG = LoggerFactory.getLogger(GlobFolders.class);

  private GlobFolders() {}

  /** The LOCATION of a new table or partition is among a statement's inputs. */
  public static void removeAfter(HookContext statement) {
    List<String> globs =
        statement.getInputs().stream()
            .filter(
                input ->
                    input.getType() == Entity.Type.DFS_DIR
                        || input.getType() == Entity.Type.LOCAL_DIR)
            .map(input -> input.getD().toString())
            .filter(location -> new TableLocation(location).isGlob())
            .collect(toList());
    if (!globs.isEmpty()
        && statement.getOutputs().stream()
            .anyMatch(output -> isJson(output, statement.getConf()))) {
      globs.forEach(glob -> remove(glob, statement.getConf()));
    }
  }

  private static boolean isJson(Entity output, HiveConf conf) {
    if (output.getTable() == null) {
      return false;
    }
    try {
      Table stored =
          Hive.get(conf)
              .getTable(output.getTable().getDbName(), output.getTable().getTableName(), false);
      StockJsonTables json = new StockJsonTables(conf);
      return stored != null
          && (ForagerClasses.JSON_SERDE.equals(stored.getSerializationLib())
              || (json.mayServe() && json.serves(stored.getTTable())));
    } catch (HiveException e) {
      LOG.warn("Cannot tell whether {} is a JSON table", output, e);
      return false;
    }
  }

  /** Nothing writes to a glob, so a staging folder there is that of a refused statement. */
  static void remove(String location, HiveConf conf) {
    try {
      Path folder = new Path(location);
      FileSystem files = folder.getFileSystem(conf);
      for (; new TableLocation(folder.toString()).isGlob(); folder = folder.getParent()) {
        if (!files.exists(folder)) {
          continue;
        }
        for (FileStatus child : files.listStatus(folder)) {
          if (!child.getPath().getName().startsWith(".hive-staging")) {
            return;
          }
          files.delete(child.getPath(), true);
        }
        files.delete(folder, false);
      }
    } catch (IOException e) {
      LOG.warn("Cannot remove the folders that Hive has created for {}", location, e);
    }
  }
}
