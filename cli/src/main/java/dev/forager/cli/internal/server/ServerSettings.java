package dev.forager.cli.internal.server;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The configuration of a HiveServer2 that runs whole in one JVM and writes under one folder. */
public final class ServerSettings {
  private ServerSettings() {}

  public static Map<String, String> of(Path root, int port) {
    Map<String, String> settings = untuned(root, port);
    // Gathering column statistics doubles the work of an INSERT.
    settings.put("hive.stats.column.autogather", "false");
    settings.put("hive.tez.container.size", "256");
    settings.put("tez.runtime.io.sort.mb", "16");
    // The default sorter can fall into making one span for each record, which is ten times slower.
    settings.put("tez.runtime.sorter.class", "LEGACY");
    settings.put("tez.runtime.unordered.output.buffer.size-mb", "16");
    settings.put("mapreduce.task.io.sort.mb", "16");
    // Tasks run one at a time, so the fewer the better.
    settings.put("tez.grouping.min-size", Long.toString(1L << 30));
    settings.put("hive.exec.reducers.max", "1");
    settings.put("io.file.buffer.size", Integer.toString(128 << 10));
    settings.put("tez.dag.status.pollinterval-ms", "10");
    settings.put("tez.task.am.heartbeat.interval-ms.max", "10");
    settings.put("hive.exec.counters.pull.interval", "50");
    // DataNucleus would search every jar for mapping files that Hive does not have.
    settings.put("datanucleus.metadata.supportORM", "false");
    // The metastore would be read for them as the server starts.
    settings.put("hive.query.reexecution.stats.persist.scope", "query");
    return settings;
  }

  /** Leaves all sizes, intervals and numbers of tasks as a stock server has them. */
  public static Map<String, String> untuned(Path root, int port) {
    Map<String, String> settings = new HashMap<>();
    settings.put("hive.server2.thrift.bind.host", EmbeddedHive.HOST);
    settings.put("hive.server2.thrift.port", Integer.toString(port));
    settings.put("hive.server2.webui.port", "0");
    settings.put("hive.server2.enable.doAs", "false");
    settings.put("hive.server2.graceful.stop.timeout", "1s");

    settings.put("javax.jdo.option.ConnectionURL", "jdbc:derby:memory:metastore;create=true");
    settings.put("datanucleus.schema.autoCreateAll", "true");
    settings.put("hive.metastore.schema.verification", "false");
    settings.put("hive.metastore.warehouse.dir", "file:" + root.resolve("warehouse"));
    settings.put("hive.metastore.warehouse.external.dir", "file:" + root.resolve("external"));

    settings.put("hive.notification.event.poll.interval", "0s");
    settings.put("hive.scheduled.queries.executor.enabled", "false");
    settings.put("hive.server2.materializedviews.registry.impl", "DUMMY");
    settings.put("hive.query.results.cache.enabled", "false");
    // Hive leaves a plan and its configuration in this cache for each INSERT VALUES, up to 1000.
    settings.put("calcite.metadata.handler.cache.maximum.size", "100");
    settings.put("hive.execution.engine", "tez");
    settings.put("tez.local.mode", "true");
    settings.put("tez.local.mode.without.network", "true");
    settings.put("tez.runtime.optimize.local.fetch", "true");
    settings.put("tez.ignore.lib.uris", "true");
    settings.put("tez.am.tez-ui.webservice.enable", "false");
    settings.put("tez.dag.recovery.enabled", "false");
    settings.put("hive.jar.path", root.resolve("empty.jar").toString());
    settings.put("tez.local.cache.root.folder", root.toString());
    settings.put("tez.am.sleep.time.before.exit.millis", "0");
    settings.put("mapreduce.framework.name", "local");
    settings.put("hive.exec.submitviachild", "false");
    settings.put("hive.exec.submit.local.task.via.child", "false");
    // Tasks share static state here: see TaskStateReset. A second attempt would meet the first's.
    settings.put("hive.server2.async.exec.threads", "1");
    settings.put("hive.server2.async.exec.async.compile", "true");
    // The check for idle sessions would take that one thread for good.
    settings.put("hive.server2.session.check.interval", "0");
    settings.put("tez.am.task.max.failed.attempts", "1");
    settings.put("hive.query.reexecution.strategies", "recompile_without_cbo");

    Map.of(
            "hive.exec.scratchdir",
            "scratch",
            "hive.exec.local.scratchdir",
            "local",
            "hive.downloaded.resources.dir",
            "resources",
            "hive.querylog.location",
            "history",
            "hive.server2.logging.operation.log.location",
            "operations",
            "hive.user.install.directory",
            "install",
            "hadoop.tmp.dir",
            "hadoop",
            "derby.stream.error.file",
            "derby.log",
            "mapreduce.jobtracker.staging.root.dir",
            "staging",
            "tez.staging-dir",
            "tez")
        .forEach((name, folder) -> settings.put(name, root.resolve(folder).toString()));
    return settings;
  }
}
