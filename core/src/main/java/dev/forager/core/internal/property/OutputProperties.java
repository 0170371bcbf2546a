package dev.forager.core.internal.property;

/** The properties by which a table's files are written. */
public final class OutputProperties {
  public static final PropertyGroup ALL = new PropertyGroup();

  private static final int MAX_SHORT_PART = 10;

  /** Leaves room for the other parts within the 255 bytes that file systems allow a name. */
  private static final int MAX_SUFFIX = 150;

  public static final Property<Boolean> EXPLICIT_NULL =
      ALL.flag("explicit.null", true, "Whether NULL columns and fields are written");
  public static final Property<String> PREFIX =
      namePart("odps.external.data.output.prefix", MAX_SHORT_PART, ", not starting with `_`");
  public static final Property<String> OLD_PREFIX =
      namePart("odps.external.data.prefix", MAX_SHORT_PART, ", under the prefix's older name");
  public static final Property<String> SUFFIX =
      namePart("odps.external.data.output.suffix", MAX_SUFFIX, "");
  public static final Property<Boolean> ENABLE_EXTENSION =
      ALL.flag(
              "odps.external.data.enable.extension",
              false,
              "Adds `.json`, or `.txt` for a SerDe other than JSON")
          .shapingFiles();
  public static final Property<String> EXTENSION =
      namePart(
          "odps.external.data.output.explicit.extension",
          MAX_SHORT_PART,
          ". Wins over the automatic one, and needs no flag");
  public static final Property<String> COMPRESSION =
      ALL.text(
              "forager.compression",
              "A [codec](writing.md#compression) by its plain name, or `none`")
          .shapingFiles();
  public static final Property<Boolean> COMPRESS =
      ALL.flag(
              "mcfed.mapreduce.output.fileoutputformat.compress",
              null,
              "Whether to compress. Without it, the session decides")
          .shapingFiles();
  public static final Property<String> CODEC =
      ALL.text(
              COMPRESS + ".codec",
              "One of the [codecs](writing.md#compression). Without it, Deflate")
          .shapingFiles();

  private OutputProperties() {}

  private static Property<String> namePart(String name, int maxLength, String remark) {
    return ALL.declare(
            name,
            "1 to " + maxLength + " characters" + remark,
            (given, key) -> {
              if (!given.text(name).orElse("a").matches("[0-9A-Za-z_]{1," + maxLength + "}")) {
                throw given.invalid(
                    name, "1 to " + maxLength + " letters (a-z, A-Z), digits or underscores");
              }
              return given.text(name);
            })
        .shapingFiles();
  }
}
