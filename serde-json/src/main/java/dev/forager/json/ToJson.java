package dev.forager.json;

import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.bytes.ByteBuilder;
import dev.forager.json.internal.JsonFormat;
import dev.forager.json.internal.engine.UnwritableException;
import dev.forager.json.internal.hive.HiveValueInspector;
import java.util.function.Function;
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
  private transient Function<Object, ByteBuilder> encoder;
  private transient Text text;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 1) {
      throw new UDFArgumentLengthException("TO_JSON takes one argument, not " + arguments.length);
    }

    text = new Text();

    try {
      encoder =
          JsonFormat.valueEncoder(
              HiveTypes.toType(TypeInfoUtils.getTypeInfoFromObjectInspector(arguments[0])),
              new HiveValueInspector(arguments[0]),
              "The argument of TO_JSON");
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

    try {
      ByteBuilder json = encoder.apply(value);
      text.set(json.bytes(), 0, json.length());
    } catch (UnwritableException e) {
      throw new HiveException(e.getMessage());
    }

    return text;
  }

  @Override
  public String getDisplayString(String[] children) {
    return getStandardDisplayString("to_json", children);
  }
}
