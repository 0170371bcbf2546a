package dev.forager.json.internal.decode;

import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.table.JsonTable;
import java.util.List;

/** Chooses the decoder for each type. */
final class Decoders {
  private final DecodingState decoding;
  private final JsonTable table;

  Decoders(DecodingState decoding, JsonTable table) {
    this.decoding = decoding;
    this.table = table;
  }

  Decoder of(DecodedColumn to, Projection projection) {
    switch (to.type.kind()) {
      case BOOLEAN:
        return new BooleanDecoder(decoding, to);
      case TINYINT:
      case SMALLINT:
      case INT:
      case BIGINT:
        return new IntegerDecoder(decoding, to, to.type.maxValue());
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
      default:
        throw new AssertionError(to.type);
    }
  }

  private static DecodedColumn part(DecodedColumn list, int index, String suffix) {
    return new DecodedColumn(list.path + suffix, list.column.parts[index]);
  }

  private ObjectDecoder fields(DecodedColumn struct, Projection projection) {
    KeyPathNode object = new KeyPathNode(decoding, table.keys(), struct.path);
    List<Field> fields = struct.type.fields();
    for (int i = 0; i < fields.size(); i++) {
      if (projection.reads(i)) {
        Field field = fields.get(i);
        DecodedColumn to =
            new DecodedColumn(struct.path + "." + field.name(), struct.column.parts[i]);

        object.toKey(table.keys().keyOf(field.name())).readWith(of(to, projection.within(i)));
      }
    }
    return object.objectDecoder();
  }
}
