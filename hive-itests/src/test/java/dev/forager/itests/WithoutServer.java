package dev.forager.itests;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/**
 * Drives SerDes and formats as a fetch and a file sink do. Takes files of table properties, copies
 * the rows of all but the first table into the first, and prints what that then holds.
 */
public final class WithoutServer {
  private WithoutServer() {}

  /** Takes a row. */
  private interface Sink {
    void accept(Object row, ObjectInspector inspector) throws Exception;
  }

  /** Writes the properties of a table with the columns id and v, and returns their file. */
  static String define(Path folder, String classes, String... more) throws IOException {
    Properties properties = new Properties();
    properties.putAll(
        Map.of(
            "columns",
            "id,v",
            "columns.types",
            "string:string",
            "EXTERNAL",
            "TRUE",
            "location",
            "file:" + folder,
            "serialization.lib",
            "dev.forager." + classes + "SerDe",
            "file.inputformat",
            "dev.forager." + classes + "InputFormat"));
    IntStream.range(0, more.length / 2).forEach(i -> properties.put(more[2 * i], more[2 * i + 1]));
    Path file = Path.of(folder + ".properties");
    try (OutputStream out = Files.newOutputStream(file)) {
      properties.store(out, null);
    }
    return file.toString();
  }

  public static void main(String[] arguments) throws Exception {
    Properties target = load(arguments[0]);
    AbstractSerDe serde = serde(target, job());
    org.apache.hadoop.fs.Path location =
        new org.apache.hadoop.fs.Path(target.getProperty("location"));
    HiveOutputFormat<?, ?> format = create(target, "file.outputformat", HiveOutputFormat.class);
    FileSinkOperator.RecordWriter writer =
        format.getHiveRecordWriter(
            job(),
            new org.apache.hadoop.fs.Path(Utilities.toTaskTempPath(location), "_tmp.000000_0"),
            Text.class,
            false,
            target,
            Reporter.NULL);
    for (String source : List.of(arguments).subList(1, arguments.length)) {
      read(load(source), (row, inspector) -> writer.write(serde.serialize(row, inspector)));
    }
    writer.close(false);
    location.getFileSystem(job()).rename(Utilities.toTempPath(location), location);
    read(
        target,
        (row, inspector) -> System.out.println("row " + SerDeUtils.getJSONString(row, inspector)));
    System.exit(0);
  }

  private static void read(Properties table, Sink sink) throws Exception {
    JobConf job = job();
    AbstractSerDe serde = serde(table, job);
    FileInputFormat.setInputPaths(job, table.getProperty("location"));
    InputFormat<?, ?> format = create(table, "file.inputformat", InputFormat.class);
    for (InputSplit split : format.getSplits(job, 1)) {
      drain(format.getRecordReader(split, job, Reporter.NULL), serde, sink);
    }
  }

  private static <K, V> void drain(RecordReader<K, V> reader, AbstractSerDe serde, Sink sink)
      throws Exception {
    try (reader) {
      V value = reader.createValue();
      while (reader.next(reader.createKey(), value)) {
        sink.accept(serde.deserialize((Writable) value), serde.getObjectInspector());
      }
    }
  }

  /** The cache of file systems asks for the user in a way that JDK 25 has ended. */
  private static JobConf job() {
    JobConf job = new JobConf();
    job.setBoolean("fs.file.impl.disable.cache", true);
    return job;
  }

  private static AbstractSerDe serde(Properties table, JobConf job) throws Exception {
    AbstractSerDe serde = create(table, "serialization.lib", AbstractSerDe.class);
    serde.initialize(job, table, null);
    return serde;
  }

  private static <T> T create(Properties table, String property, Class<T> type)
      throws ReflectiveOperationException {
    return Class.forName(table.getProperty(property))
        .asSubclass(type)
        .getConstructor()
        .newInstance();
  }

  private static Properties load(String file) throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      Properties properties = new Properties();
      properties.load(in);
      return properties;
    }
  }
}
