package dev.forager.cluster.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapred.ShuffleHandler;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;

/**
 * Runs HDFS and YARN under a folder, writes their addresses to its {@code conf/yarn-site.xml}, and
 * prints the address of HDFS.
 */
public final class MiniCluster {
  private static final List<String> FOR_CLIENTS =
      List.of("fs.defaultFS", YarnConfiguration.RM_ADDRESS, YarnConfiguration.RM_SCHEDULER_ADDRESS);

  private MiniCluster() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path root = Path.of(arguments[0]);
    System.setProperty("test.build.data", root.toString());
    Configuration conf = new YarnConfiguration();
    MiniDFSCluster hdfs = new MiniDFSCluster.Builder(conf, root.resolve("hdfs").toFile()).build();
    hdfs.waitActive();

    conf.set(YarnConfiguration.NM_AUX_SERVICES, "mapreduce_shuffle");
    conf.set(
        "yarn.nodemanager.aux-services.mapreduce_shuffle.class", ShuffleHandler.class.getName());
    conf.setInt(ShuffleHandler.SHUFFLE_PORT_CONFIG_KEY, 0);
    conf.setBoolean(YarnConfiguration.NM_DISK_HEALTH_CHECK_ENABLE, false);
    conf.setInt(YarnConfiguration.RM_NM_HEARTBEAT_INTERVAL_MS, 100);
    conf.set(
        YarnConfiguration.RM_SCHEDULER,
        "org.apache.hadoop.yarn.server.resourcemanager.scheduler.fifo.FifoScheduler");
    MiniYARNCluster yarn = new MiniYARNCluster("yarn", 1, 1, 1);
    yarn.init(conf);
    yarn.start();

    Configuration site = new Configuration(false);
    FOR_CLIENTS.forEach(name -> site.set(name, yarn.getConfig().get(name)));
    try (OutputStream out = Files.newOutputStream(root.resolve("conf/yarn-site.xml"))) {
      site.writeXml(out);
    }
    System.out.println(hdfs.getURI());
    Thread.currentThread().join();
  }
}
