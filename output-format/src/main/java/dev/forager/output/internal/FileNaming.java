package dev.forager.output.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.forager.common.internal.TableProperties;
import java.util.Optional;
import java.util.UUID;

/** Builds {@code <prefix><generated><suffix>[.<extension>]} from a table's naming properties. */
public final class FileNaming {
  public static final String PREFIX = "odps.external.data.output.prefix";
  public static final String OLD_PREFIX = "odps.external.data.prefix";
  public static final String SUFFIX = "odps.external.data.output.suffix";
  public static final String ENABLE_EXTENSION = "odps.external.data.enable.extension";
  public static final String EXTENSION = "odps.external.data.output.explicit.extension";

  private static final int MAX_SHORT_PART = 10;

  /** Leaves room for the other parts within the 255 bytes that file systems allow a name. */
  private static final int MAX_SUFFIX = 150;

  private static final int TAG_LETTERS = 12;

  private final String prefix;
  private final String suffix;
  private final String extension;

  FileNaming(TableProperties properties, String automaticExtension) {
    String oldPrefix = prefix(properties, OLD_PREFIX, "");
    prefix = prefix(properties, PREFIX, oldPrefix);
    suffix = part(properties, SUFFIX, MAX_SUFFIX, "");
    String automatic = properties.flag(ENABLE_EXTENSION, false) ? automaticExtension : "";
    extension = part(properties, EXTENSION, MAX_SHORT_PART, automatic);
  }

  private static String prefix(TableProperties properties, String name, String fallback) {
    String prefix = part(properties, name, MAX_SHORT_PART, fallback);
    if (prefix.startsWith("_")) {
      throw properties.invalid(
          name,
          "a prefix that does not start with _, since Hadoop hides such files and their rows would be lost");
    }
    return prefix;
  }

  private static String part(
      TableProperties properties, String name, int maxLength, String fallback) {
    Optional<String> value = properties.text(name);
    if (value.isPresent() && !value.get().matches("[0-9A-Za-z_]{1," + maxLength + "}")) {
      throw properties.invalid(
          name, "1 to " + maxLength + " letters (a-z, A-Z), digits or underscores");
    }
    return value.orElse(fallback);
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
