package dev.forager.json.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.forager.core.internal.codec.StreamHead;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The first bytes of a file, by which its format is known. Patterns see each as a character. */
final class FileHead {
  /** Holds a tar header. */
  private static final int BYTES = 512;

  private static final Pattern JSON_START =
      Pattern.compile("[\\s\\x00\\x1E\\xEF\\xBB\\xBF\\xFE\\xFF]*+[{\\[]");
  private static final Pattern UNLIKE_TEXT = Pattern.compile("[\\x01-\\x08\\x0E-\\x1A]");

  private final byte[] bytes;
  private final String characters;

  /** Consumes nothing. */
  FileHead(BufferedInputStream in) throws IOException {
    bytes = StreamHead.peek(in, BYTES);
    characters = new String(bytes, ISO_8859_1);
  }

  /** Buffers no more than a head, so that later reads go straight through. */
  static BufferedInputStream buffer(InputStream in) {
    return new BufferedInputStream(in, BYTES);
  }

  boolean isEmpty() {
    return bytes.length == 0;
  }

  /** Takes a test in the form that Commons Compress gives them. */
  boolean has(BiPredicate<byte[], Integer> signature) {
    return signature.test(bytes, bytes.length);
  }

  boolean startsWith(Pattern pattern) {
    return pattern.matcher(characters).lookingAt();
  }

  /** In UTF-8, UTF-16 or UTF-32. */
  boolean opensAsJson() {
    return startsWith(JSON_START);
  }

  /** Tells a format whose signature is letters from a log line that starts with them. */
  boolean isBinary() {
    return UNLIKE_TEXT.matcher(characters).find();
  }

  /** A little text may inflate by chance, but not as far as a right checksum. */
  boolean inflates() {
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(bytes);
      byte[] discarded = new byte[8 << 10];
      int length;
      do {
        length = inflater.inflate(discarded);
      } while (length > 0);
      return inflater.finished() || isBinary();
    } catch (DataFormatException notZlib) {
      return false;
    } finally {
      inflater.end();
    }
  }
}
