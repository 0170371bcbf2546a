package dev.forager.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.quicktheories.QuickTheory.qt;

import dev.forager.common.internal.TableProperties;
import dev.forager.output.internal.FileNaming;
import dev.forager.output.internal.OutputOptions;
import dev.forager.output.internal.codec.Codec;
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
    assertThat(name(FileNaming.ENABLE_EXTENSION, "False", OutputOptions.CODEC, GZIP))
        .isEqualTo("000001_0");
    assertThat(name(OutputOptions.COMPRESS, "True")).isEqualTo("000001_0.deflate");
    assertThat(name(FileNaming.OLD_PREFIX, "old_")).matches("old_[a-z]{12}_000001_0");
    assertThat(
            name(
                FileNaming.OLD_PREFIX,
                "old_",
                FileNaming.PREFIX,
                "mc_",
                FileNaming.ENABLE_EXTENSION,
                "true"))
        .matches("mc_[a-z]{12}_000001_0\\.json");
    assertThat(name(FileNaming.ENABLE_EXTENSION, "true", "serialization.lib", "a.LazySimpleSerDe"))
        .endsWith("_0.txt");
    assertThat(
            name(
                FileNaming.PREFIX,
                "mc_",
                FileNaming.SUFFIX,
                "_beijing",
                FileNaming.EXTENSION,
                "jsonl",
                OutputOptions.COMPRESS,
                "true",
                OutputOptions.CODEC,
                GZIP))
        .matches("mc_000001_0\\.[a-z]{12}_beijing\\.jsonl\\.gz");
    assertThat(
            name(
                FileNaming.EXTENSION,
                "gz",
                OutputOptions.COMPRESS,
                "true",
                OutputOptions.CODEC,
                GZIP))
        .endsWith("_0.gz");
  }

  @Test
  public void namesThatWouldLoseRowsAreRefused() {
    assertThatThrownBy(() -> name(FileNaming.PREFIX, "12345678901"))
        .hasMessageContainingAll(FileNaming.PREFIX, "12345678901", "1 to 10 letters");
    assertThatThrownBy(() -> name(FileNaming.PREFIX, "")).hasMessageContaining("1 to 10 letters");
    assertThatThrownBy(() -> name(FileNaming.SUFFIX, "../x"))
        .hasMessageContainingAll(FileNaming.SUFFIX, "underscores");
    assertThatThrownBy(() -> name(FileNaming.EXTENSION, ".json"))
        .hasMessageContaining("underscores");
    assertThatThrownBy(() -> name(FileNaming.OLD_PREFIX, "_x"))
        .hasMessageContaining("Hadoop hides");
    assertThatThrownBy(() -> name(FileNaming.EXTENSION, "GZ"))
        .hasMessageContainingAll("another codec", "not compressed");
    assertThatThrownBy(() -> name(FileNaming.EXTENSION, "bz2", OutputOptions.COMPRESS, "true"))
        .hasMessageContainingAll("BZip2Codec", "DeflateCodec");
    assertThatThrownBy(() -> name(FileNaming.SUFFIX, "x", "bucket_count", "4"))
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
                      FileNaming.PREFIX,
                      orNull(prefix),
                      FileNaming.SUFFIX,
                      orNull(suffix),
                      FileNaming.EXTENSION,
                      orNull(extension),
                      OutputOptions.COMPRESS,
                      Boolean.toString(number % 2 == 0),
                      OutputOptions.CODEC,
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
