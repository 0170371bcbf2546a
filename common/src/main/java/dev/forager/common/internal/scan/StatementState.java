package dev.forager.common.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.io.Text;

/**
 * What the scans of one statement agree on. Hive plans each vertex or job apart, and the small side
 * of a map join on MapReduce in a JVM of its own. So the first scan leaves a file in the
 * statement's scratch folder, which Hive deletes when the statement ends.
 */
public final class StatementState {
  private static final Pattern STATEMENT_FOLDER = Pattern.compile("hive_\\d{4}-.*");

  private StatementState() {}

  /** Returns what the statement's first scan of the subject has offered. */
  public static synchronized String agreeOn(Configuration job, String subject, String offer)
      throws IOException {
    String key = job.get("hive.query.id", "") + " " + subject;
    String name = "forager-" + UUID.nameUUIDFromBytes(key.getBytes(UTF_8));
    List<Path> folders = runningStatements(job);
    for (Path folder : folders) {
      if (folder.getFileSystem(job).exists(new Path(folder, name))) {
        return read(new Path(folder, name), job);
      }
    }
    // A scan without a plan cannot name its folder, but the names begin with the time.
    Optional<Path> newest = folders.stream().max(Comparator.comparing(Path::getName));
    Path own = folderOfPlan(job).orElse(newest.orElse(null));
    if (own == null) {
      return offer;
    }
    writeUnlessPresent(new Path(own, name), offer, job);
    return read(new Path(own, name), job);
  }

  private static List<Path> runningStatements(Configuration job) throws IOException {
    List<Path> folders = new ArrayList<>();
    for (Path session : sessionFolders(job)) {
      FileSystem files = session.getFileSystem(job);
      if (files.exists(session)) {
        for (FileStatus entry : files.listStatus(session, StatementState::isStatementFolder)) {
          folders.add(entry.getPath());
        }
      }
    }
    return folders;
  }

  private static List<Path> sessionFolders(Configuration job) throws IOException {
    List<Path> sessions = new ArrayList<>();
    String shared = job.get("_hive.hdfs.session.path");
    String local = job.get("_hive.local.session.path");
    if ("mr".equals(job.get("hive.execution.engine")) && shared != null && local != null) {
      sessions.add(new Path(shared));
      sessions.add(FileSystem.getLocal(job).makeQualified(new Path(local)));
    } else {
      folderOfPlan(job).map(Path::getParent).ifPresent(sessions::add);
    }
    return sessions;
  }

  private static Optional<Path> folderOfPlan(Configuration job) {
    Path folder = Utilities.getPlanPath(job);
    while (folder != null && !isStatementFolder(folder)) {
      folder = folder.getParent();
    }
    return Optional.ofNullable(folder);
  }

  private static boolean isStatementFolder(Path folder) {
    return STATEMENT_FOLDER.matcher(folder.getName()).matches();
  }

  private static String read(Path file, Configuration job) throws IOException {
    try (DataInputStream in = file.getFileSystem(job).open(file)) {
      return Text.readString(in);
    }
  }

  /** Under hive.exec.parallel, another JVM may be reading or writing the same file. */
  private static void writeUnlessPresent(Path file, String state, Configuration job)
      throws IOException {
    FileSystem files = file.getFileSystem(job);
    Path draft = file.suffix("." + UUID.randomUUID());
    try (DataOutputStream out = files.create(draft)) {
      Text.writeString(out, state);
    }
    if (!files.exists(file)) {
      files.rename(draft, file);
    }
  }
}
