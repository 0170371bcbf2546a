package dev.forager.cli.internal.server;

import static java.util.stream.Collectors.joining;
import static org.apache.hadoop.hive.serde2.SerDeUtils.LIST_SINK_OUTPUT_FORMATTER;
import static org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.copyToStandardJavaObject;
import static org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.getStandardObjectInspector;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.thrift.ThriftFormatter;

/**
 * Sends a BINARY inside an array, map or struct as a Base64 string, to a session that asks for it.
 * Hive puts the bare bytes into the value's text, where no client can tell them from the rest.
 */
public final class NestedBinaries extends AbstractSemanticAnalyzerHook {
  /** A variable, since another server may refuse a setting that it does not know. */
  public static final String REQUEST = "forager.nested.base64";

  /** Any earlier, Hive's compiler would put its own formatter back. */
  @Override
  public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> tasks) {
    Configuration conf = context.getConf();
    if (Boolean.parseBoolean(SessionState.get().getHiveVariables().get(REQUEST))
        && ThriftFormatter.class.getName().equals(conf.get(LIST_SINK_OUTPUT_FORMATTER))) {
      conf.set(LIST_SINK_OUTPUT_FORMATTER, Formatter.class.getName());
    }
  }

  /** Hive makes one for each result. */
  public static final class Formatter extends ThriftFormatter {
    private List<? extends StructField> affected;

    @Override
    public Object convert(Object row, ObjectInspector inspector) throws Exception {
      StructObjectInspector columns = (StructObjectInspector) inspector;
      if (affected == null) {
        affected = columns.getAllStructFieldRefs().stream().filter(Formatter::nestsBinary).toList();
      }
      Object[] values = (Object[]) super.convert(row, inspector);
      for (StructField column : affected) {
        ObjectInspector type = column.getFieldObjectInspector();
        Object value = copyToStandardJavaObject(columns.getStructFieldData(row, column), type);
        if (value != null) {
          values[columns.getAllStructFieldRefs().indexOf(column)] =
              text(value, getStandardObjectInspector(type, ObjectInspectorCopyOption.JAVA));
        }
      }
      return values;
    }

    private static boolean nestsBinary(StructField column) {
      return column.getFieldObjectInspector().getTypeName().matches("(?s).*[<,:]binary[>,].*");
    }

    private static String text(Object value, ObjectInspector type) {
      if (value instanceof byte[] bytes) {
        return '"' + Base64.getEncoder().encodeToString(bytes) + '"';
      }
      if (value instanceof List<?> elements && type instanceof ListObjectInspector list) {
        return elements.stream()
            .map(element -> text(element, list.getListElementObjectInspector()))
            .collect(joining(",", "[", "]"));
      }
      if (value instanceof Map<?, ?> entries && type instanceof MapObjectInspector map) {
        return entries.entrySet().stream()
            .map(
                entry ->
                    text(entry.getKey(), map.getMapKeyObjectInspector())
                        + ":"
                        + text(entry.getValue(), map.getMapValueObjectInspector()))
            .collect(joining(",", "{", "}"));
      }
      if (value != null && type instanceof StructObjectInspector struct) {
        return struct.getAllStructFieldRefs().stream()
            .map(
                field ->
                    '"'
                        + SerDeUtils.escapeString(field.getFieldName())
                        + "\":"
                        + text(
                            struct.getStructFieldData(value, field),
                            field.getFieldObjectInspector()))
            .collect(joining(",", "{", "}"));
      }
      return SerDeUtils.getJSONString(value, type);
    }
  }
}
