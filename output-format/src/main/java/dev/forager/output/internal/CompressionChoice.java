package dev.forager.output.internal;

import static dev.forager.core.internal.property.OutputProperties.CODEC;
import static dev.forager.core.internal.property.OutputProperties.COMPRESS;
import static dev.forager.core.internal.property.OutputProperties.COMPRESSION;
import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.TableProperties;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The codec that a table's properties ask for, or else its session. */
final class CompressionChoice {
  private static final String NONE = "none";
  private static final String SESSION_CODEC = "mapreduce.output.fileoutputformat.compress.codec";

  private final TableProperties properties;
  private final Optional<Boolean> compresses;
  private final Optional<Codec> byClass;
  private final Optional<Codec> codec;

  CompressionChoice(TableProperties properties, Optional<String> sessionCodec) {
    this.properties = properties;
    compresses = COMPRESS.find(properties);
    byClass = CODEC.find(properties).map(name -> ofClassName(CODEC.name(), name));
    if (COMPRESSION.find(properties).isPresent()) {
      codec = byPlainName();
      refuseContradictions();
    } else if (compresses.isPresent()) {
      codec = compresses.get() ? Optional.of(byClass.orElse(Codec.DEFLATE)) : Optional.empty();
    } else {
      codec = sessionCodec.map(name -> byClass.orElseGet(() -> ofClassName(SESSION_CODEC, name)));
    }
  }

  Optional<Codec> codec() {
    return codec;
  }

  /** Present if a codec is named that nothing has switched on or off. */
  Optional<String> warning() {
    return byClass
        .filter(idle -> !codec.isPresent() && !compresses.isPresent())
        .map(
            idle ->
                CODEC
                    + " has no effect without "
                    + COMPRESS
                    + "=true, so files are written uncompressed. Set that, or "
                    + COMPRESSION
                    + "="
                    + plainName(idle));
  }

  private Optional<Codec> byPlainName() {
    String[] names =
        Stream.concat(Stream.of(NONE), Arrays.stream(Codec.values()).map(this::plainName))
            .toArray(String[]::new);
    String chosen = properties.choice(COMPRESSION.name(), names).orElse(NONE);
    return Arrays.stream(Codec.values()).filter(each -> plainName(each).equals(chosen)).findFirst();
  }

  private String plainName(Codec named) {
    return named == Codec.ZSTANDARD ? "zstd" : named.name().toLowerCase(Locale.ROOT);
  }

  private void refuseContradictions() {
    if (compresses.isPresent() && compresses.get() != codec.isPresent()) {
      throw contradicts(COMPRESS);
    }
    if (compresses.orElse(true) && byClass.isPresent() && !byClass.equals(codec)) {
      throw contradicts(CODEC);
    }
  }

  private InvalidTableException contradicts(Property<?> other) {
    return new InvalidTableException(
        "Property " + given(COMPRESSION) + " contradicts " + given(other) + ": keep one of them");
  }

  private String given(Property<?> property) {
    return property + "='" + properties.text(property.name()).orElse("") + "'";
  }

  private static Codec ofClassName(String property, String name) {
    String known = Arrays.stream(Codec.values()).map(Codec::className).collect(joining(", "));
    return Codec.ofClassName(name.trim())
        .orElseThrow(
            () -> TableProperties.NONE.with(property, name).invalid(property, "one of " + known));
  }
}
