package dev.forager.json.internal.hive;

import dev.forager.common.internal.InvalidTableException;
import dev.forager.common.internal.hive.Members;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.Type;
import dev.forager.json.internal.table.Type.Kind;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Translates Hive's types into Forager's. */
public final class HiveTypes {
  private HiveTypes() {}

  /**
   * Translates the type of what {@code subject} names.
   *
   * @throws InvalidTableException if JSON has no form for the type
   */
  public static Type toType(TypeInfo type, String subject) {
    switch (type.getCategory()) {
      case PRIMITIVE:
        return primitive((PrimitiveTypeInfo) type, subject);
      case LIST:
        return Type.array(toType(((ListTypeInfo) type).getListElementTypeInfo(), subject));
      case MAP:
        MapTypeInfo map = (MapTypeInfo) type;
        if (!(map.getMapKeyTypeInfo() instanceof PrimitiveTypeInfo)) {
          throw unsupported(type, subject);
        }
        return Type.map(
            toType(map.getMapKeyTypeInfo(), subject), toType(map.getMapValueTypeInfo(), subject));
      case STRUCT:
        List<Field> fields = new ArrayList<>();
        List<String> names = Members.fieldNames((StructTypeInfo) type);
        List<TypeInfo> types = Members.fieldTypes((StructTypeInfo) type);
        for (int i = 0; i < names.size(); i++) {
          fields.add(new Field(names.get(i), toType(types.get(i), subject)));
        }
        return Type.struct(fields);
      default:
        throw unsupported(type, subject);
    }
  }

  private static Type primitive(PrimitiveTypeInfo type, String subject) {
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return Type.of(Kind.BOOLEAN);
      case BYTE:
        return Type.of(Kind.TINYINT);
      case SHORT:
        return Type.of(Kind.SMALLINT);
      case INT:
        return Type.of(Kind.INT);
      case LONG:
        return Type.of(Kind.BIGINT);
      case FLOAT:
        return Type.of(Kind.FLOAT);
      case DOUBLE:
        return Type.of(Kind.DOUBLE);
      case DECIMAL:
        return Type.decimal(((DecimalTypeInfo) type).precision(), ((DecimalTypeInfo) type).scale());
      // VOID is the type of a bare NULL in an expression; no table has it.
      case VOID:
      case STRING:
        return Type.of(Kind.STRING);
      case VARCHAR:
        return Type.text(Kind.VARCHAR, ((BaseCharTypeInfo) type).getLength());
      case CHAR:
        return Type.text(Kind.CHAR, ((BaseCharTypeInfo) type).getLength());
      case BINARY:
        return Type.of(Kind.BINARY);
      case DATE:
        return Type.of(Kind.DATE);
      case TIMESTAMP:
        return Type.of(Kind.TIMESTAMP);
      case TIMESTAMPLOCALTZ:
        return Type.of(Kind.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
      default:
        throw unsupported(type, subject);
    }
  }

  private static InvalidTableException unsupported(TypeInfo type, String subject) {
    return new InvalidTableException(
        subject
            + " has the type "
            + type.getTypeName()
            + ", which has no JSON form: use a STRING or a STRUCT");
  }
}
