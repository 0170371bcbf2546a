package dev.forager.benchmarks.internal;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.type.Field;
import dev.forager.json.JsonInputFormat;
import dev.forager.json.JsonSerDe;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.CompilationOpContext;
import org.apache.hadoop.hive.ql.exec.TableScanOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DateObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.TimestampObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;

/** Sets up what Hive would, for reading a shape outside a server. */
final class HiveJobs {
  private HiveJobs() {}

  static Properties table(List<Field> columns, boolean skipsBadRows) {
    Properties table = new Properties();
    table.setProperty("columns", columns.stream().map(Field::name).collect(joining(",")));
    table.setProperty(
        "columns.types",
        columns.stream().map(column -> column.type().toString()).collect(joining(":")));
    table.setProperty("serialization.lib", JsonSerDe.class.getName());
    if (skipsBadRows) {
      table.setProperty("odps.text.option.bad.row.skipping", "rigid");
    }
    return table;
  }

  static FileSplit split(Shape shape) throws IOException {
    return new FileSplit(
        new Path(shape.file().toUri()), 0, Files.size(shape.file()), new String[0]);
  }

  static int[] positionsRead(Shape shape) {
    List<String> declared = shape.declared().stream().map(Field::name).toList();
    return shape.read().stream().mapToInt(column -> declared.indexOf(column.name())).toArray();
  }

  static TypeInfo[] types(Shape shape) {
    return shape.declared().stream()
        .map(column -> TypeInfoUtils.getTypeInfoFromTypeString(column.type().toString()))
        .toArray(TypeInfo[]::new);
  }

  /** The job of a vectorized task whose plan scans the shape. */
  static JobConf vectorized(Shape shape) throws IOException {
    JobConf job = new JobConf();
    // The cache would ask Hadoop who its user is, which it cannot tell from JDK 23 on.
    job.setBoolean("fs.file.impl.disable.cache", true);
    HiveConf.setVar(job, HiveConf.ConfVars.PLAN, "plan");
    HiveConf.setBoolVar(job, HiveConf.ConfVars.HIVE_VECTORIZATION_ENABLED, true);
    plan(shape, job);
    return job;
  }

  static void plan(Shape shape, JobConf job) throws IOException {
    TableScanDesc scanned = new TableScanDesc();
    scanned.setNeededColumnIDs(Arrays.stream(positionsRead(shape)).boxed().toList());
    scanned.setNeededColumns(shape.read().stream().map(Field::name).toList());
    TableScanOperator scan = new TableScanOperator(new CompilationOpContext());
    scan.setConf(scanned);
    PartitionDesc partition = new PartitionDesc();
    partition.setTableDesc(
        new TableDesc(
            JsonInputFormat.class,
            HiveIgnoreKeyTextOutputFormat.class,
            table(shape.declared(), shape.skipsBadRows())));

    MapWork work = new MapWork();
    work.addMapWork(split(shape).getPath().getParent(), "t", scan, partition);
    work.setVectorMode(true);
    work.setVectorizedRowBatchCtx(
        new VectorizedRowBatchCtx(
            shape.declared().stream().map(Field::name).toArray(String[]::new),
            types(shape),
            Arrays.stream(types(shape))
                .map(HiveJobs::plannedForm)
                .toArray(DataTypePhysicalVariation[]::new),
            positionsRead(shape),
            0,
            0,
            null,
            new String[0],
            null));
    Utilities.setMapWork(job, work);
  }

  /**
   * Hive plans a short decimal as a long in the simple queries for which the InputFormat offers
   * that.
   */
  private static DataTypePhysicalVariation plannedForm(TypeInfo type) {
    return type instanceof DecimalTypeInfo decimal
            && HiveDecimalWritable.isPrecisionDecimal64(decimal.precision())
        ? DataTypePhysicalVariation.DECIMAL_64
        : DataTypePhysicalVariation.NONE;
  }

  /** A value in the form that {@link Answer} takes. */
  static Object plain(Object value, ObjectInspector inspector) {
    if (value == null) {
      return null;
    }
    if (inspector instanceof StructObjectInspector struct) {
      return struct.getAllStructFieldRefs().stream()
          .map(
              field ->
                  plain(struct.getStructFieldData(value, field), field.getFieldObjectInspector()))
          .toList();
    }
    if (inspector instanceof ListObjectInspector list) {
      return list.getList(value).stream()
          .map(element -> plain(element, list.getListElementObjectInspector()))
          .toList();
    }
    if (inspector instanceof MapObjectInspector map) {
      return map.getMap(value).entrySet().stream()
          .collect(
              Collectors.toMap(
                  entry -> plain(entry.getKey(), map.getMapKeyObjectInspector()),
                  entry -> plain(entry.getValue(), map.getMapValueObjectInspector())));
    }
    if (inspector instanceof TimestampObjectInspector time) {
      return LocalDateTime.ofInstant(
          Instant.ofEpochMilli(time.getPrimitiveJavaObject(value).toEpochMilli()), ZoneOffset.UTC);
    }
    if (inspector instanceof DateObjectInspector date) {
      return LocalDate.ofEpochDay(date.getPrimitiveJavaObject(value).toEpochDay());
    }
    if (inspector instanceof HiveDecimalObjectInspector decimal) {
      return decimal.getPrimitiveJavaObject(value).bigDecimalValue();
    }
    return ((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(value);
  }
}
