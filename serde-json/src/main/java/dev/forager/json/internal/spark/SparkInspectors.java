package dev.forager.json.internal.spark;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.type.ColumnType;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.AbstractPrimitiveJavaObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Inspectors under which Spark passes {@link SparkTimes} on as they are. */
final class SparkInspectors {
  /** Spark takes the Java object of a kind of inspector that it does not know. */
  private static final class Unconverted extends AbstractPrimitiveJavaObjectInspector {
    Unconverted(PrimitiveTypeInfo type) {
      super(type);
    }

    @Override
    public Object getPrimitiveWritableObject(Object value) {
      throw new UnsupportedOperationException("Only Spark reads this " + getTypeName());
    }
  }

  static final SparkInspectors FOR_READING =
      new SparkInspectors(
          new Unconverted(TypeInfoFactory.dateTypeInfo),
          new Unconverted(TypeInfoFactory.timestampTypeInfo));

  /**
   * Spark's writer swaps each inspector for the standard one of its type, so the type must differ.
   */
  static final SparkInspectors FOR_WRITING =
      new SparkInspectors(
          PrimitiveObjectInspectorFactory.javaIntObjectInspector,
          PrimitiveObjectInspectorFactory.javaLongObjectInspector);

  private final ObjectInspector dates;
  private final ObjectInspector timestamps;

  private SparkInspectors(ObjectInspector dates, ObjectInspector timestamps) {
    this.dates = dates;
    this.timestamps = timestamps;
  }

  StructObjectInspector of(DeclaredColumns columns) {
    return columns.inspector("UTC", type -> of(HiveTypes.toType(type)));
  }

  private ObjectInspector of(ColumnType type) {
    List<ObjectInspector> parts =
        type.fields().stream().map(field -> of(field.type())).collect(toList());
    switch (type.kind()) {
      case DATE:
        return dates;
      case TIMESTAMP:
        return timestamps;
      case ARRAY:
        return ObjectInspectorFactory.getStandardListObjectInspector(parts.get(0));
      case MAP:
        return ObjectInspectorFactory.getStandardMapObjectInspector(parts.get(0), parts.get(1));
      case STRUCT:
        return ObjectInspectorFactory.getStandardStructObjectInspector(type.names(), parts);
      default:
        return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
            HiveTypes.toTypeInfo(type, "UTC"));
    }
  }
}
