package dev.forager.output.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.Property;
import dev.forager.core.internal.property.TableProperties;
import java.util.Arrays;
import java.util.UUID;

/** Builds {@code <prefix><generated><suffix>[.<extension>]} from a table's naming properties. */
public final class FileNaming {

  private static final int TAG_LETTERS = 12;

  private final String prefix;
  private final String suffix;
  private final String extension;

  FileNaming(TableProperties properties, String automaticExtension) {
    prefix =
        OutputProperties.PREFIX
            .find(properties)
            .orElse(OutputProperties.OLD_PREFIX.find(properties).orElse(""));
    suffix = OutputProperties.SUFFIX.find(properties).orElse("");
    extension =
        OutputProperties.EXTENSION
            .find(properties)
            .orElse(OutputProperties.ENABLE_EXTENSION.get(properties) ? automaticExtension : "");
    for (Property<String> start :
        Arrays.asList(OutputProperties.OLD_PREFIX, OutputProperties.PREFIX)) {
      if (start.find(properties).orElse("").startsWith("_")) {
        throw start.invalidIn(
            properties,
            "a prefix that does not start with _, since Hadoop hides such files and their rows would be lost");
      }
    }
  }

  public boolean isCustom() {
    return !(prefix + suffix + extension).isEmpty();
  }

  /** The extension with its dot, or nothing. */
  String dottedExtension() {
    return extension.isEmpty() ? "" : "." + extension;
  }

  /**
   * The name for a task's file, given what sets this write apart from all others to the folder.
   *
   * <p>Hive takes the digits before a name's first dot, or before its end, for the task and
   * attempt, and deletes all files of a task but one. So the task comes last, with a letter between
   * it and any digit of the prefix. Only a suffix forces a dot, to keep it away from the task.
   */
  String name(String task, String write) {
    if (!isCustom()) {
      return task;
    }
    String generated =
        suffix.isEmpty() ? tag(write) + "_" + task : separatedFromDigits(task) + "." + tag(write);
    return prefix + generated + suffix + dottedExtension();
  }

  private String separatedFromDigits(String task) {
    return prefix.matches(".*[0-9]_?") ? "t" + task : task;
  }

  private static String tag(String write) {
    UUID digest = UUID.nameUUIDFromBytes(write.getBytes(UTF_8));
    long rest = (digest.getMostSignificantBits() ^ digest.getLeastSignificantBits()) >>> 1;
    StringBuilder tag = new StringBuilder();
    for (int i = 0; i < TAG_LETTERS; i++, rest /= 26) {
      tag.append((char) ('a' + rest % 26));
    }
    return tag.toString();
  }
}
