package dev.forager.paimon.internal.format;

import static java.util.stream.Collectors.toList;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.paimon.types.ArrayType;
import org.apache.paimon.types.DataType;
import org.apache.paimon.types.DataTypeFamily;
import org.apache.paimon.types.MapType;
import org.apache.paimon.types.MultisetType;
import org.apache.paimon.types.RowType;

/** Finds and replaces the timestamp types at any depth of a type. */
final class TimestampTypes {
  private TimestampTypes() {}

  static boolean anyIn(DataType type, Predicate<DataType> test) {
    switch (type.getTypeRoot()) {
      case ARRAY:
        return anyIn(((ArrayType) type).getElementType(), test);
      case MULTISET:
        return anyIn(((MultisetType) type).getElementType(), test);
      case MAP:
        MapType map = (MapType) type;
        return anyIn(map.getKeyType(), test) || anyIn(map.getValueType(), test);
      case ROW:
        return ((RowType) type).getFieldTypes().stream().anyMatch(field -> anyIn(field, test));
      default:
        return type.is(DataTypeFamily.TIMESTAMP) && test.test(type);
    }
  }

  /** Takes a row without multisets, as ORC's are. */
  static RowType replaceIn(RowType row, UnaryOperator<DataType> replacement) {
    return row.copy(
        row.getFields().stream()
            .map(field -> field.newType(replace(field.type(), replacement)))
            .collect(toList()));
  }

  private static DataType replace(DataType type, UnaryOperator<DataType> replacement) {
    switch (type.getTypeRoot()) {
      case ARRAY:
        return new ArrayType(
            type.isNullable(), replace(((ArrayType) type).getElementType(), replacement));
      case MAP:
        MapType map = (MapType) type;
        return new MapType(
            type.isNullable(),
            replace(map.getKeyType(), replacement),
            replace(map.getValueType(), replacement));
      case ROW:
        return replaceIn((RowType) type, replacement);
      default:
        return type.is(DataTypeFamily.TIMESTAMP) ? replacement.apply(type) : type;
    }
  }
}
