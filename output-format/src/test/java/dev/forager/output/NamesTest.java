package dev.forager.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.quicktheories.QuickTheory.qt;

import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.TableProperties;
import dev.forager.output.internal.OutputOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.ParsedOutputFileName;
import org.junit.Test;
import org.quicktheories.core.Gen;
import org.quicktheories.generators.Generate;
import org.quicktheories.generators.SourceDSL;

/** The names of output files. */
public class NamesTest {
  private static final List<Codec> CODECS = List.of(Codec.values());
  private static final String GZIP = Codec.GZIP.className();

  private static OutputOptions options(String... pairs) {
    Map<String, String> properties =
        new HashMap<>(Map.of("serialization.lib", "org.apache.hive.hcatalog.data.JsonSerDe"));
    for (int i = 0; i < pairs.length; i += 2) {
      if (pairs[i + 1] != null) {
        properties.put(pairs[i], pairs[i + 1]);
      }
    }
    return new OutputOptions(new TableProperties(properties), Optional.empty());
  }

  private static String name(String... pairs) {
    return options(pairs).fileName("000001_0", "write");
  }

  @Test
  public void eachPartHasItsPlace() {
    assertThat(name()).isEqualTo("000001_0");
    assertThat(
            name(
                OutputProperties.ENABLE_EXTENSION.name(),
                "False",
                OutputProperties.CODEC.name(),
                GZIP))
        .isEqualTo("000001_0");
    assertThat(name(OutputProperties.COMPRESS.name(), "True")).isEqualTo("000001_0.deflate");
    assertThat(name(OutputProperties.OLD_PREFIX.name(), "old_")).matches("old_[a-z]{12}_000001_0");
    assertThat(
            name(
                OutputProperties.OLD_PREFIX.name(),
                "old_",
                OutputProperties.PREFIX.name(),
                "mc_",
                OutputProperties.ENABLE_EXTENSION.name(),
                "true"))
        .matches("mc_[a-z]{12}_000001_0\\.json");
    assertThat(
            name(
                OutputProperties.ENABLE_EXTENSION.name(),
                "true",
                "serialization.lib",
                "a.LazySimpleSerDe"))
        .endsWith("_0.txt");
    assertThat(
            name(
                OutputProperties.PREFIX.name(),
                "mc_",
                OutputProperties.SUFFIX.name(),
                "_beijing",
                OutputProperties.EXTENSION.name(),
                "jsonl",
                OutputProperties.COMPRESS.name(),
                "true",
                OutputProperties.CODEC.name(),
                GZIP))
        .matches("mc_000001_0\\.[a-z]{12}_beijing\\.jsonl\\.gz");
    assertThat(
            name(
                OutputProperties.EXTENSION.name(),
                "gz",
                OutputProperties.COMPRESS.name(),
                "true",
                OutputProperties.CODEC.name(),
                GZIP))
        .endsWith("_0.gz");
  }

  @Test
  public void namesThatWouldLoseRowsAreRefused() {
    assertThatThrownBy(() -> name(OutputProperties.PREFIX.name(), "12345678901"))
        .hasMessageContainingAll(OutputProperties.PREFIX.name(), "12345678901", "1 to 10 letters");
    assertThatThrownBy(() -> name(OutputProperties.PREFIX.name(), ""))
        .hasMessageContaining("1 to 10 letters");
    assertThatThrownBy(() -> name(OutputProperties.SUFFIX.name(), "../x"))
        .hasMessageContainingAll(OutputProperties.SUFFIX.name(), "underscores");
    assertThatThrownBy(() -> name(OutputProperties.EXTENSION.name(), ".json"))
        .hasMessageContaining("underscores");
    assertThatThrownBy(() -> name(OutputProperties.OLD_PREFIX.name(), "_x"))
        .hasMessageContaining("Hadoop hides");
    assertThatThrownBy(() -> name(OutputProperties.EXTENSION.name(), "GZ"))
        .hasMessageContainingAll("another codec", "not compressed");
    assertThatThrownBy(
            () ->
                name(
                    OutputProperties.EXTENSION.name(),
                    "bz2",
                    OutputProperties.COMPRESS.name(),
                    "true"))
        .hasMessageContainingAll("BZip2Codec", "DeflateCodec");
    assertThatThrownBy(() -> name(OutputProperties.SUFFIX.name(), "x", "bucket_count", "4"))
        .hasMessageContaining("CLUSTERED BY");
  }

  @Test
  public void hiveFindsTheTaskAndAttemptInEveryName() {
    Gen<String> part =
        SourceDSL.lists()
            .of(Generate.pick(List.of("0", "7", "_", "a", "_1", "_copy_")))
            .ofSizeBetween(0, 4)
            .map(pieces -> String.join("", pieces))
            .map(text -> text.substring(0, Math.min(10, text.length())));
    qt().withFixedSeed(20_250_521)
        .withExamples(20_000)
        .forAll(
            part.map(text -> text.replaceFirst("^_", "9")),
            part,
            part,
            SourceDSL.integers().between(0, 1_500_000))
        .checkAssert(
            (prefix, suffix, extension, number) -> {
              OutputOptions options =
                  options(
                      OutputProperties.PREFIX.name(),
                      orNull(prefix),
                      OutputProperties.SUFFIX.name(),
                      orNull(suffix),
                      OutputProperties.EXTENSION.name(),
                      orNull(extension),
                      OutputProperties.COMPRESS.name(),
                      Boolean.toString(number % 2 == 0),
                      OutputProperties.CODEC.name(),
                      CODECS.get(number % CODECS.size()).className());
              String task = String.format(Locale.ROOT, "%06d", number);
              String name = options.fileName(task + "_" + number % 13, "write" + number);
              ParsedOutputFileName parsed = ParsedOutputFileName.parse(name);
              assertThat(
                      List.of(
                          parsed.getPrefixedTaskId(), parsed.getAttemptId(), parsed.isCopyFile()))
                  .as(name)
                  .containsExactly(task, Integer.toString(number % 13), false);
              assertThat(name).startsWith(prefix).doesNotStartWith("_").doesNotStartWith(".");
            });
  }

  private static String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
