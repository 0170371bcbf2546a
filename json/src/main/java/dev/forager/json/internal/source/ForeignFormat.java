package dev.forager.json.internal.source;

import dev.forager.core.internal.property.JsonProperties;
import java.io.IOException;
import java.util.regex.Pattern;

/** The files that end up among JSON files, and whose bytes must not be taken for bad rows. */
enum ForeignFormat {
  ZIP("a zip archive", "PK(\\x03\\x04|\\x05\\x06|\\x07\\x08)"),
  TAR("a tar archive", ".{257}ustar(\\x00|  \\x00)"),
  PARQUET("a Parquet file", "PAR[1E]"),
  ORC("an ORC file", "ORC"),
  AVRO("an Avro file", "Obj\\x01");

  private final String description;
  private final Pattern signature;

  ForeignFormat(String description, String signature) {
    this.description = description;
    this.signature = Pattern.compile(signature, Pattern.DOTALL);
  }

  static void refuse(FileHead head) throws IOException {
    for (ForeignFormat format : values()) {
      // A tar header is text and zeros.
      if (head.startsWith(format.signature) && (format == TAR || head.isBinary())) {
        throw new ForeignFormatException(
            "it is "
                + format.description
                + ", not JSON. Move it away, or leave it out with the table property "
                + JsonProperties.EXCLUDED_FILES);
      }
    }
  }
}
