package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.MapReferenceResolver;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.util.Utf8;
import org.apache.hudi.common.model.DeleteRecord;
import org.apache.hudi.common.model.HoodieKey;
import org.apache.hudi.common.model.HoodieRecord;
import org.apache.hudi.common.table.log.block.HoodieDeleteBlock;
import org.apache.hudi.common.table.log.block.HoodieLogBlock;
import org.apache.hudi.common.util.HoodieCommonKryoRegistrar;
import org.apache.hudi.common.util.SerializationUtils;
import org.apache.hudi.io.SeekableDataInputStream;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** The ways in which a log says that a key is deleted. */
final class Deletions {
  private static final int FIRST_AVRO_VERSION = 3;

  private Deletions() {}

  static boolean isMarked(GenericRecord record) {
    return Boolean.TRUE.equals(valueIfAny(record, HoodieRecord.HOODIE_IS_DELETED_FIELD))
        || Arrays.asList("D", "-U")
            .contains(String.valueOf(valueIfAny(record, HoodieRecord.OPERATION_METADATA_FIELD)));
  }

  private static Object valueIfAny(GenericRecord record, String field) {
    return record.hasField(field) ? record.get(field) : null;
  }

  /** Null for a deletion that holds whatever the record's ordering value, which Hudi marks by 0. */
  static Serializable ordering(DeleteRecord deleted, MergeRule rule, Optional<Schema> type) {
    Object value = deleted.getOrderingValue();
    if (!rule.orderingField().isPresent() || value == null || value.equals(0)) {
      return null;
    }
    if (value instanceof java.sql.Timestamp) {
      return ((java.sql.Timestamp) value).toInstant();
    }
    if (value instanceof java.sql.Date) {
      return ((java.sql.Date) value).toLocalDate();
    }
    if (value instanceof Instant || value instanceof LocalDate || value instanceof BigDecimal) {
      return (Serializable) value;
    }
    return AvroValues.plain(value, type.orElse(Schema.create(Schema.Type.NULL)));
  }

  static List<DeleteRecord> in(HoodieDeleteBlock block) throws IOException {
    HoodieLogBlock.HoodieLogBlockContentLocation place = block.getBlockContentLocation().get();
    try (SeekableDataInputStream in =
        place.getStorage().openSeekable(place.getLogFile().getPath(), false)) {
      in.seek(place.getContentPositionInLogFile());
      if (in.readInt() >= FIRST_AVRO_VERSION) {
        return Arrays.asList(block.getRecordsToDelete());
      }
      byte[] content = new byte[in.readInt()];
      in.readFully(content);
      return Arrays.stream((Object[]) kryo().readClassAndObject(new Input(content)))
          .map(
              entry ->
                  entry instanceof HoodieKey
                      ? DeleteRecord.create((HoodieKey) entry)
                      : (DeleteRecord) entry)
          .collect(toList());
    }
  }

  /** Hudi's own setup, but that older blocks name classes which this jar has relocated. */
  private static Kryo kryo() {
    Kryo kryo = new Kryo(new RelocatedClasses(), new MapReferenceResolver());
    kryo.setInstantiatorStrategy(
        new Kryo.DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    new HoodieCommonKryoRegistrar().registerClasses(kryo);
    kryo.register(Utf8.class, new SerializationUtils.AvroUtf8Serializer());
    return kryo;
  }

  private static final class RelocatedClasses extends DefaultClassResolver {
    /** A file chooses these classes, so no others are loaded. */
    private static final List<Class<?>> KNOWN =
        Arrays.asList(
            DeleteRecord.class,
            DeleteRecord[].class,
            HoodieKey.class,
            HoodieKey[].class,
            Utf8.class,
            BigDecimal.class,
            java.sql.Timestamp.class,
            java.sql.Date.class,
            LocalDate.class,
            Instant.class);

    @Override
    protected Class<?> getTypeByName(String name) {
      String ending = name.substring(name.lastIndexOf('.') + 1);
      return KNOWN.stream()
          .filter(type -> type.getName().endsWith("." + ending))
          .findFirst()
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      "There is no support for deletions that are ordered by a " + name));
    }
  }
}
