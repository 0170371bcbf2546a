package dev.forager.json.internal.decode;

import dev.forager.core.internal.column.Batch;
import dev.forager.core.internal.scan.Projection;
import dev.forager.core.internal.type.Field;
import dev.forager.json.internal.table.JsonTable;
import dev.forager.json.internal.value.TimeParser;
import java.util.List;

/** Chooses the decoder for each type. */
final class Decoders {
  private final DecodingState decoding;
  private final JsonTable table;

  private final TimeParser times;

  Decoders(DecodingState decoding, JsonTable table) {
    this(decoding, table, new TimeParser(table.timeFormats()));
  }

  private Decoders(DecodingState decoding, JsonTable table, TimeParser times) {
    this.times = times;
    this.decoding = decoding;
    this.table = table;
  }

  /** For one of the table's columns, which a query reads. */
  Decoder ofColumn(int position, Batch batch, Projection projection) {
    String name = table.columns().get(position).name();
    return within(name)
        .of(new DecodedColumn(name, batch.column(position)), projection.within(position));
  }

  /** The time formats of a column or field hold for all that it contains. */
  private Decoders within(String name) {
    return table
        .timeFormatsOf(name)
        .map(formats -> new Decoders(decoding, table, TimeParser.only(formats)))
        .orElse(this);
  }

  private Decoder of(DecodedColumn to, Projection projection) {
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
        return new TimeDecoder(decoding, to, times);
      case ARRAY:
        return new ArrayDecoder(decoding, to, of(to.part(0, "[]"), Projection.ALL));
      case MAP:
        return new MapDecoder(
            decoding,
            to,
            of(to.part(0, ".key"), Projection.ALL),
            of(to.part(1, ".value"), Projection.ALL));
      case STRUCT:
        return new StructDecoder(decoding, to, fields(to, projection));
      default:
        throw new AssertionError(to.type);
    }
  }

  private ObjectDecoder fields(DecodedColumn struct, Projection projection) {
    KeyPathNode object = new KeyPathNode(decoding, table.keys(), struct.path);
    List<Field> fields = struct.type.fields();
    for (int i = 0; i < fields.size(); i++) {
      if (projection.reads(i)) {
        String name = fields.get(i).name();
        object
            .toKey(table.keys().keyOf(name))
            .readWith(within(name).of(struct.part(i, "." + name), projection.within(i)));
      }
    }
    return object.objectDecoder();
  }
}
