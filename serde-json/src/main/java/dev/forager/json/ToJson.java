package dev.forager.json;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.TableProperties;
import dev.forager.json.internal.encode.JsonWriter;
import dev.forager.json.internal.encode.UnwritableException;
import dev.forager.json.internal.hive.HiveTypes;
import dev.forager.json.internal.hive.ValueEncoders;
import dev.forager.json.internal.hive.ValueEncoders.Encoder;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Type;
import java.util.Collections;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;

/** The function {@code TO_JSON(value)}: any value as the JSON text that a table would hold. */
@Description(
    name = "to_json",
    value = "_FUNC_(value) - Returns the value as JSON text, or NULL for NULL")
public class ToJson extends GenericUDF {
  private transient JsonWriter writer;
  private transient Encoder encoder;
  private transient Text text;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 1) {
      throw new UDFArgumentLengthException("TO_JSON takes one argument, not " + arguments.length);
    }
    writer = new JsonWriter(false);
    text = new Text();
    JsonTable defaults =
        new JsonTable(Collections.emptyList(), new TableProperties(Collections.emptyMap()));
    try {
      Type type =
          HiveTypes.toType(
              TypeInfoUtils.getTypeInfoFromObjectInspector(arguments[0]),
              "The argument of TO_JSON");
      encoder = new ValueEncoders(defaults, writer).of(type, arguments[0]);
    } catch (InvalidTableException e) {
      throw new UDFArgumentTypeException(0, e.getMessage());
    }
    return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    Object value = arguments[0].get();
    if (value == null) {
      return null;
    }
    writer.out().setLength(0);
    try {
      encoder.write(value);
    } catch (UnwritableException e) {
      throw new HiveException(e.getMessage());
    }
    text.set(writer.out().bytes(), 0, writer.out().length());
    return text;
  }

  @Override
  public String getDisplayString(String[] children) {
    return getStandardDisplayString("to_json", children);
  }
}
