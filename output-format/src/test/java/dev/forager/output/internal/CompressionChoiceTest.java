package dev.forager.output.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.property.TableProperties;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.Test;

/** The three properties that choose a codec, and the session. */
public class CompressionChoiceTest {
  private static final String SHORT = "forager.compression";
  private static final String FLAG = "mcfed.mapreduce.output.fileoutputformat.compress";
  private static final String CLASS = FLAG + ".codec";
  private static final String GZIP = Codec.GZIP.className();
  private static final Optional<String> SNAPPY_SESSION = Optional.of(Codec.SNAPPY.className());

  private static CompressionChoice choice(Map<String, String> properties) {
    return new CompressionChoice(new TableProperties(properties), Optional.empty());
  }

  @Test
  public void everyCodecHasAPlainName() {
    assertThat(
            Stream.of("deflate gzip BZip2 snappy snappy_raw lz4 lzo lzop zstd".split(" "))
                .map(name -> choice(Map.of(SHORT, name)).codec().get()))
        .containsExactly(Codec.values());
    assertThatThrownBy(() -> choice(Map.of(SHORT, "gz")))
        .hasMessage(
            "Invalid value 'gz' for property forager.compression: expected one of none, deflate, gzip, bzip2, snappy, snappy_raw, lz4, lzo, lzop, zstd");
  }

  @Test
  public void thePlainNameOutranksTheSession() {
    TableProperties none = TableProperties.NONE.with(SHORT, "none");
    assertThat(new CompressionChoice(none, SNAPPY_SESSION).codec()).isEmpty();
    assertThat(new CompressionChoice(none.with(SHORT, "gzip"), SNAPPY_SESSION).codec())
        .contains(Codec.GZIP);
  }

  @Test
  public void thePropertiesMayAgreeButNotDisagree() {
    assertThat(choice(Map.of(SHORT, "gzip", FLAG, "true", CLASS, GZIP)).codec())
        .contains(Codec.GZIP);
    assertThat(choice(Map.of(SHORT, "none", FLAG, "false", CLASS, GZIP)).codec()).isEmpty();
    assertThatThrownBy(() -> choice(Map.of(SHORT, "gzip", FLAG, "false")))
        .hasMessage(
            "Property forager.compression='gzip' contradicts %s='false': keep one of them", FLAG);
    assertThatThrownBy(() -> choice(Map.of(SHORT, "none", FLAG, "true")))
        .hasMessageContaining("contradicts " + FLAG + "='true'");
    for (String other : new String[] {"zstd", "none"}) {
      assertThatThrownBy(() -> choice(Map.of(SHORT, other, CLASS, GZIP)))
          .hasMessageContaining("contradicts " + CLASS + "='" + GZIP + "'");
    }
  }

  @Test
  public void onlyACodecThatNothingSwitchesOnOrOffIsWarnedOf() {
    assertThat(choice(Map.of(CLASS, GZIP)).warning().get())
        .contains(FLAG + "=true", "uncompressed", "forager.compression=gzip");
    assertThat(choice(Map.of(CLASS, GZIP, FLAG, "false")).warning()).isEmpty();
    assertThat(choice(Map.of(CLASS, GZIP, SHORT, "gzip")).warning()).isEmpty();
    assertThat(choice(Map.of()).warning()).isEmpty();
    assertThat(
            new CompressionChoice(TableProperties.NONE.with(CLASS, GZIP), SNAPPY_SESSION).warning())
        .isEmpty();
  }
}
