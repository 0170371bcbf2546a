package dev.forager.dialect.internal.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.thrift.TException;

/** Changes the lines that one of Hive's tasks has written as a statement's result. */
public final class ResultTask extends DialectTask {
  private static final long serialVersionUID = 1L;

  /** Makes the new lines from the old. */
  public interface Change {
    List<String> apply(List<String> lines, Hive hive) throws HiveException, TException;
  }

  private final transient Change change;

  private ResultTask(Task<?> hives, Change change) {
    super(hives);
    this.change = change;
  }

  public static void follow(Task<?> hives, Change change) {
    hives.addDependentTask(new ResultTask(hives, change));
  }

  @Override
  protected void run() throws HiveException, TException, IOException {
    Path result = context.getResFile();
    FileSystem files = result.getFileSystem(conf);
    List<String> lines;
    try (BufferedReader in = new BufferedReader(new InputStreamReader(files.open(result), UTF_8))) {
      lines = change.apply(in.lines().collect(toList()), getHive());
    }
    try (Writer out = new OutputStreamWriter(files.create(result, true), UTF_8)) {
      for (String line : lines) {
        out.write(line + "\n");
      }
    }
  }
}
