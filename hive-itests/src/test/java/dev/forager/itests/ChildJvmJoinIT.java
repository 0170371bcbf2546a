package dev.forager.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.Rule;
import org.junit.Test;
import org.junit.experimental.categories.Category;

/**
 * By default, a JVM of its own reads the small side of a map join on MapReduce. In Hive 4.0.1 that
 * JVM fails for every table.
 */
@Category({AlsoOnHive3.class, OnlyOnHive3.class})
public class ChildJvmJoinIT {
  private static final String JOIN =
      "SELECT count(l.id), count(r.id) FROM t l LEFT JOIN t r ON l.id = r.id";

  @Rule public final Hive hive = new Hive();

  @Test
  public void bothSidesSeeOneStateOfAHudiTable() throws Exception {
    Hudi hudi = Hudi.mergeOnRead(HudiVersion.V1_0, hive.folder("t"));
    hudi.write("insert", ". a 1 early");
    hive.create("t", Hudi.COLUMNS + Hudi.STORED_AS);

    expectNeitherSideToSee(() -> hudi.write("insert", ". b 1 late"));
  }

  @Test
  public void bothSidesSeeOneStateOfAPaimonTable() throws Exception {
    Paimon paimon = new Paimon(hive.folder("t"), "id STRING");
    paimon.write(Paimon.row("a"));
    hive.create("t", "(id STRING)" + Paimon.STORED_BY);

    expectNeitherSideToSee(() -> paimon.write(Paimon.row("b")));
  }

  private void expectNeitherSideToSee(Callable<?> commit) throws Exception {
    Path pause = hive.folder("pause");
    writeLauncherThatPausesWhile(pause);
    hive.use(Engine.MR);
    hive.run("SET hive.auto.convert.join=true", "SET hive.exec.submit.local.task.via.child=true");
    FutureTask<List<String>> rows = new FutureTask<>(() -> hive.rows(JOIN));
    new Thread(rows).start();
    while (!Files.exists(pause) && !rows.isDone()) {
      Thread.sleep(50);
    }
    assertThat(pause).as("the small side has been read").exists();
    commit.call();
    Files.delete(pause);

    assertThat(rows.get()).containsExactly("1|1");
    hive.set("hive.exec.submit.local.task.via.child", "false");
    assertThat(hive.rows(JOIN)).containsExactly("2|2");
  }

  /** Does the work of {@code hadoop jar}, and then creates the file and waits until it is gone. */
  private static void writeLauncherThatPausesWhile(Path pause) throws IOException {
    Files.writeString(
        OldHive.HADOOP_LAUNCHER,
        """
        #!/bin/sh
        shift 2
        '%1$s/bin/java' "$@" || exit
        touch '%2$s'
        while [ -e '%2$s' ]; do sleep 0.1; done
        """
            .formatted(OldHive.JDK, pause));
    Files.setPosixFilePermissions(
        OldHive.HADOOP_LAUNCHER, PosixFilePermissions.fromString("rwx------"));
  }
}
