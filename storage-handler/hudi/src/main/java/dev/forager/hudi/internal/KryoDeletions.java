package dev.forager.hudi.internal;

import static java.util.stream.Collectors.toList;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.MapReferenceResolver;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.util.Utf8;
import org.apache.hudi.common.model.DeleteRecord;
import org.apache.hudi.common.model.HoodieKey;
import org.apache.hudi.common.table.log.block.HoodieDeleteBlock;
import org.apache.hudi.common.table.log.block.HoodieLogBlock;
import org.apache.hudi.common.util.HoodieCommonKryoRegistrar;
import org.apache.hudi.common.util.SerializationUtils;
import org.apache.hudi.common.util.collection.Pair;
import org.apache.hudi.io.SeekableDataInputStream;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** The delete blocks of Hudi before 0.14, which name the classes that this jar has relocated. */
final class KryoDeletions {
  private static final int FIRST_AVRO_VERSION = 3;
  private static final int BUFFER_BYTES = 4096;
  private static final long NO_POSITION = -1;

  private KryoDeletions() {}

  /** The same deletions in a block that the bundled Hudi can read. */
  static HoodieDeleteBlock readable(HoodieDeleteBlock block) throws IOException {
    HoodieLogBlock.HoodieLogBlockContentLocation place = block.getBlockContentLocation().get();
    try (SeekableDataInputStream in =
        place.getStorage().openSeekable(place.getLogFile().getPath(), BUFFER_BYTES, false)) {
      in.seek(place.getContentPositionInLogFile());
      if (in.readInt() >= FIRST_AVRO_VERSION) {
        return block;
      }
      byte[] content = new byte[in.readInt()];
      in.readFully(content);
      return new HoodieDeleteBlock(
          Arrays.stream((Object[]) kryo().readClassAndObject(new Input(content)))
              .map(
                  entry ->
                      entry instanceof HoodieKey
                          ? DeleteRecord.create((HoodieKey) entry)
                          : (DeleteRecord) entry)
              .map(deletion -> Pair.of(deletion, NO_POSITION))
              .collect(toList()),
          block.getLogBlockHeader());
    }
  }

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
