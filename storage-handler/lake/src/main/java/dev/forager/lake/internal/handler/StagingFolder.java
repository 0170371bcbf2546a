package dev.forager.lake.internal.handler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.forager.lake.internal.LakeDefinition;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.slf4j.LoggerFactory;

/**
 * The hidden folder, inside a table's, where the tasks of one INSERT leave their files: {@code
 * <task>/<attempt>/}, with a marker once the attempt has written them all.
 */
final class StagingFolder {
  private static final String WRITE_ID = "forager.write.id.";

  /** Tells a statement's sinks apart, where several write one table in one task. */
  static final String SINK_ID = "forager.write." + "sink";

  private static final String DELETIONS = "_deletions";
  private static final String FINISHED = "_finished";
  private static final String FINISHED_EMPTY = "_finished_empty";

  private final LakeDefinition table;
  private final FileSystem files;
  private final Path folder;

  private StagingFolder(LakeDefinition table, String name, Configuration conf) throws IOException {
    this.table = table;
    folder = new Path(table.location(), name);
    files = folder.getFileSystem(conf);
  }

  /**
   * Names the folder as the statement is compiled. Its tasks and its commit inherit the setting.
   */
  static StagingFolder reserve(LakeDefinition table, Configuration query) throws IOException {
    String name = StagingNames.next(Instant.now());
    query.set(settingFor(table), name);
    return new StagingFolder(table, name, query);
  }

  static StagingFolder of(LakeDefinition table, Configuration conf) throws IOException {
    String name = conf.get(settingFor(table), "");
    if (!StagingNames.isOne(name)) {
      throw new IOException(
          "Cannot write to " + table.name() + ": only INSERT on Hive 4 can commit to it");
    }
    return new StagingFolder(table, name, conf);
  }

  LakeDefinition table() {
    return table;
  }

  /** Tells this INSERT clause from the statement's others. */
  String sink() {
    return settingFor(table);
  }

  /** Hive lets a statement write a table twice only under different static partitions. */
  private static String settingFor(LakeDefinition table) {
    return WRITE_ID + digest(table.name(), PartitionClause.staticValues(table).toString());
  }

  private static String digest(String... parts) {
    return UUID.nameUUIDFromBytes(String.join("\0", parts).getBytes(UTF_8)).toString();
  }

  /** On Tez, the vertices and the branches of a UNION all number their tasks from zero. */
  Path startAttempt(JobConf job, Path sinkPath, boolean deletes) throws IOException {
    TaskAttemptID attempt = TaskAttemptID.forName(job.get("mapred.task.id"));
    String task =
        String.format(Locale.ROOT, "%06d_", attempt.getTaskID().getId())
            + digest(
                attempt.getTaskID().toString(),
                job.get(Operator.CONTEXT_NAME_KEY, ""),
                sinkPath.toString(),
                table.properties().text(SINK_ID).orElse(""))
            + (deletes ? DELETIONS : "");
    Path own = new Path(new Path(folder, task), Integer.toString(attempt.getId()));
    if (files.exists(own) || !files.mkdirs(own)) {
      throw new IOException("Cannot create " + own + " for one writer alone");
    }
    return own;
  }

  static boolean deletes(Path attempt) {
    return attempt.getParent().getName().endsWith(DELETIONS);
  }

  void finishAttempt(Path attempt, boolean hasRows) throws IOException {
    files.create(new Path(attempt, hasRows ? FINISHED : FINISHED_EMPTY), false).close();
  }

  /** The last finished attempt of each task, if it wrote any row. */
  List<Path> attemptsWithRows() throws IOException {
    List<Path> finished = new ArrayList<>();
    for (Path task : files.exists(folder) ? children(folder) : Collections.<Path>emptyList()) {
      lastFinished(task).ifPresent(finished::add);
    }
    StagingNames.checkNotExpired(folder.getName(), Instant.now());
    return finished;
  }

  private Optional<Path> lastFinished(Path task) throws IOException {
    List<Path> attempts = children(task);
    attempts.sort(
        Comparator.comparing((Path attempt) -> Integer.valueOf(attempt.getName())).reversed());
    for (Path attempt : attempts) {
      if (files.exists(new Path(attempt, FINISHED))) {
        return Optional.of(attempt);
      }
      if (files.exists(new Path(attempt, FINISHED_EMPTY))) {
        return Optional.empty();
      }
    }
    throw new IOException("No attempt of the task in " + task + " has finished");
  }

  private List<Path> children(Path parent) throws IOException {
    return Arrays.stream(files.listStatus(parent))
        .map(FileStatus::getPath)
        .sorted()
        .collect(toList());
  }

  /** Also deletes what killed servers have left in the table's folder. */
  void deleteQuietly() {
    try {
      files.delete(folder, true);
      for (Path other : children(table.location())) {
        if (StagingNames.isAbandoned(other.getName(), Instant.now())) {
          files.delete(other, true);
        }
      }
      if (table.draft().isPresent()
          && children(table.location()).stream()
              .allMatch(child -> child.getName().startsWith(".hive-staging"))) {
        files.delete(table.location(), true);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(StagingFolder.class)
          .warn("Cannot delete the staging folders in {}", table.location(), e);
    }
  }
}
