package dev.forager.json.internal.decode;

import dev.forager.json.internal.column.ListColumn;
import dev.forager.json.internal.column.StructColumn;
import dev.forager.json.internal.table.Field;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.table.Projection;
import java.util.List;

/** Chooses the decoder for each type. */
final class Decoders {
  private final Decoding decoding;
  private final JsonTable table;

  Decoders(Decoding decoding, JsonTable table) {
    this.decoding = decoding;
    this.table = table;
  }

  Decoder of(Destination to, Projection projection) {
    switch (to.type.kind()) {
      case BOOLEAN:
        return new BooleanDecoder(decoding, to);
      case TINYINT:
        return new IntegerDecoder(decoding, to, Byte.MAX_VALUE);
      case SMALLINT:
        return new IntegerDecoder(decoding, to, Short.MAX_VALUE);
      case INT:
        return new IntegerDecoder(decoding, to, Integer.MAX_VALUE);
      case BIGINT:
        return new IntegerDecoder(decoding, to, Long.MAX_VALUE);
      case FLOAT:
      case DOUBLE:
        return new FloatingDecoder(decoding, to);
      case DECIMAL:
        return to.type.isShortDecimal()
            ? new ShortDecimalDecoder(decoding, to)
            : new LongDecimalDecoder(decoding, to);
      case STRING:
      case VARCHAR:
      case CHAR:
        return new TextDecoder(decoding, to);
      case BINARY:
        return table.binaryIsText()
            ? new TextDecoder(decoding, to)
            : new Base64Decoder(decoding, to);
      case DATE:
      case TIMESTAMP:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return new TimeDecoder(decoding, to, table.timeFormats());
      case ARRAY:
        return new ArrayDecoder(decoding, to, of(part(to, 0, "[]"), Projection.ALL));
      case MAP:
        return new MapDecoder(
            decoding,
            to,
            of(part(to, 0, ".key"), Projection.ALL),
            of(part(to, 1, ".value"), Projection.ALL));
      case STRUCT:
        return new StructDecoder(decoding, to, fields(to, projection));
    }
    throw new AssertionError(to.type);
  }

  private static Destination part(Destination list, int index, String suffix) {
    return new Destination(
        list.path + suffix,
        list.type.fields().get(index).type(),
        ((ListColumn) list.column).parts[index]);
  }

  private ObjectDecoder fields(Destination struct, Projection projection) {
    Route object = new Route(decoding, table.keys(), struct.path);
    List<Field> fields = struct.type.fields();
    for (int i = 0; i < fields.size(); i++) {
      if (projection.reads(i)) {
        Field field = fields.get(i);
        Destination to =
            new Destination(
                struct.path + "." + field.name(),
                field.type(),
                ((StructColumn) struct.column).fields[i]);
        object.toKey(table.keys().keyOf(field.name())).readWith(of(to, projection.within(i)));
      }
    }
    return object.objectDecoder();
  }
}
