package dev.forager.json.internal.spark;

import static java.util.stream.Collectors.toList;

import dev.forager.common.internal.hive.DeclaredColumns;
import dev.forager.common.internal.hive.HiveTypes;
import dev.forager.core.internal.type.ColumnType;
import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.AbstractPrimitiveJavaObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Inspectors under which Spark passes values of its own form on as they are. */
final class SparkInspectors {
  /** Spark takes the Java object of a kind of inspector that it does not know. */
  private static final class Unconverted extends AbstractPrimitiveJavaObjectInspector {
    /** Spark converts a partition's rows unless their inspector is the table's very own. */
    private static final Map<PrimitiveTypeInfo, Unconverted> BY_TYPE = new ConcurrentHashMap<>();

    static ObjectInspector of(ColumnType type) {
      return BY_TYPE.computeIfAbsent(
          (PrimitiveTypeInfo) HiveTypes.toTypeInfo(type, "UTC"), Unconverted::new);
    }

    private Unconverted(PrimitiveTypeInfo type) {
      super(type);
    }

    @Override
    public Object getPrimitiveWritableObject(Object value) {
      throw new UnsupportedOperationException("Only Spark reads this " + getTypeName());
    }
  }

  /** For {@link SparkValues}. */
  static final SparkInspectors FOR_READING =
      new SparkInspectors(
          type ->
              type.is(Kind.DATE, Kind.TIMESTAMP, Kind.DECIMAL, Kind.STRING)
                  ? Unconverted.of(type)
                  : standard(type));

  /**
   * Spark's writer swaps each inspector for the standard one of its type, so the type must differ.
   */
  static final SparkInspectors FOR_WRITING =
      new SparkInspectors(
          type ->
              type.is(Kind.DATE)
                  ? PrimitiveObjectInspectorFactory.javaIntObjectInspector
                  : type.is(Kind.TIMESTAMP)
                      ? PrimitiveObjectInspectorFactory.javaLongObjectInspector
                      : standard(type));

  private final Function<ColumnType, ObjectInspector> scalars;

  private SparkInspectors(Function<ColumnType, ObjectInspector> scalars) {
    this.scalars = scalars;
  }

  StructObjectInspector of(DeclaredColumns columns) {
    return columns.inspector("UTC", type -> of(HiveTypes.toType(type)));
  }

  private ObjectInspector of(ColumnType type) {
    List<ObjectInspector> parts =
        type.fields().stream().map(field -> of(field.type())).collect(toList());
    switch (type.kind()) {
      case ARRAY:
        return ObjectInspectorFactory.getStandardListObjectInspector(parts.get(0));
      case MAP:
        return ObjectInspectorFactory.getStandardMapObjectInspector(parts.get(0), parts.get(1));
      case STRUCT:
        return ObjectInspectorFactory.getStandardStructObjectInspector(type.names(), parts);
      default:
        return scalars.apply(type);
    }
  }

  private static ObjectInspector standard(ColumnType type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
        HiveTypes.toTypeInfo(type, "UTC"));
  }
}
