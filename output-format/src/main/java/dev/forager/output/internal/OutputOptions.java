package dev.forager.output.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.codec.Codec;
import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.TableProperties;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** How a table's files are named, compressed, begun and ended. */
public final class OutputOptions {

  public static final OutputOptions PLAIN =
      new OutputOptions(TableProperties.NONE, Optional.empty());

  private static final String FORAGER_JSON_SERDE = "dev.forager.json.JsonSerDe";
  private static final String ASCII_SAMPLE = "{\"a\":[0]}\n";

  private final TableProperties properties;
  private final FileNaming naming;
  private final CompressionChoice compression;
  private final Optional<Codec> codec;
  private final long headerLines;
  private final long footerLines;
  private final boolean needsUtf8Mark;

  /**
   * Parses the properties of a table whose SerDe is in {@code serialization.lib}.
   *
   * @param sessionCodec the codec class that the session or job asks for; the table's own wish wins
   * @throws InvalidTableException if a value is bad, or would make rows unreadable
   */
  public OutputOptions(TableProperties properties, Optional<String> sessionCodec) {
    this.properties = properties;
    String serde = properties.text("serialization.lib").orElse("");
    naming =
        new FileNaming(
            properties, serde.toLowerCase(Locale.ROOT).endsWith("jsonserde") ? "json" : "txt");
    compression = new CompressionChoice(properties, sessionCodec);
    codec = compression.codec();
    headerLines = JsonProperties.HEADER_LINES.get(properties);
    footerLines = JsonProperties.FOOTER_LINES.get(properties);
    needsUtf8Mark = isForForagersSerDe() && !extendsAscii(JsonProperties.ENCODING.get(properties));
    checkExtension();
    if (naming.isCustom()
        && properties.number("bucket_count", -1, Integer.MAX_VALUE).orElse(0L) > 0) {
      throw new InvalidTableException(
          "The odps.external.data.* naming properties cannot be used on a CLUSTERED BY table, since Hive finds a bucket by its file's name");
    }
    if (shapesFiles() && properties.isTrue("transactional")) {
      throw new InvalidTableException(
          "The files of a transactional table cannot be named or compressed by Forager, since Hive commits them where they are written");
    }
  }

  private static boolean extendsAscii(Charset charset) {
    return new String(ASCII_SAMPLE.getBytes(US_ASCII), charset).equals(ASCII_SAMPLE);
  }

  private void checkExtension() {
    Optional<Codec> suggested = Codec.ofFileName(naming.dottedExtension());
    if (suggested.isPresent() && !suggested.equals(codec)) {
      throw OutputProperties.EXTENSION.invalidIn(
          properties,
          "an extension that does not name another codec than the file's: readers would take it for "
              + suggested.get().className()
              + ", but the file is "
              + codec.map(Codec::className).orElse("not compressed"));
    }
  }

  /** What the user has probably not meant. */
  public Optional<String> warning() {
    return compression.warning();
  }

  public boolean isForForagersSerDe() {
    return properties.text("serialization.lib").equals(Optional.of(FORAGER_JSON_SERDE));
  }

  /** Whether the files differ from those that Hive's own text format would write. */
  public boolean shapesFiles() {
    return naming.isCustom()
        || codec.isPresent()
        || headerLines > 0
        || footerLines > 0
        || needsUtf8Mark;
  }

  /** The whole name of a task's file; {@code write} is any text that no other write shares. */
  public String fileName(String task, String write) {
    String name = naming.name(task, write);
    String ending = codec.map(Codec::ending).orElse("");
    return name.endsWith(ending) ? name : name + ending;
  }

  public boolean hasCustomNames() {
    return naming.isCustom();
  }

  /** Starts a file, with blank lines where the table's readers will skip a header. */
  public LineWriter open(OutputStream file) throws IOException {
    try {
      OutputStream out = new WriteBehind(codec.isPresent() ? codec.get().compress(file) : file);
      if (needsUtf8Mark) {
        out.write("\ufeff".getBytes(UTF_8));
      }
      return new LineWriter(out, lineEnd(), headerLines, footerLines);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(file, e::addSuppressed);
      throw e;
    }
  }

  /** Hive stores the delimiter as a character or as its number. */
  private int lineEnd() {
    String delimiter = properties.text("line.delim").orElse("\n");
    return delimiter.matches("[0-9]{1,3}") ? Integer.parseInt(delimiter) : delimiter.charAt(0);
  }
}
