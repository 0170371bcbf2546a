package dev.forager.core.internal.property;

/** The properties by which a table's files are written. */
public final class OutputProperties {
  public static final PropertyGroup ALL = new PropertyGroup();

  private static final int MAX_SHORT_PART = 10;

  /** Leaves room for the other parts within the 255 bytes that file systems allow a name. */
  private static final int MAX_SUFFIX = 150;

  public static final Property<Boolean> EXPLICIT_NULL =
      ALL.flag(
          "explicit.null",
          true,
          "Whether NULL columns and fields are written as `null`. With `false`, their keys are left out");
  public static final Property<String> PREFIX =
      namePart(
          "odps.external.data.output.prefix",
          MAX_SHORT_PART,
          "The prefix of file names, which may not start with `_`");
  public static final Property<String> OLD_PREFIX =
      namePart("odps.external.data.prefix", MAX_SHORT_PART, "An older name for the prefix");
  public static final Property<String> SUFFIX =
      namePart("odps.external.data.output.suffix", MAX_SUFFIX, "The suffix of file names");
  public static final Property<Boolean> ENABLE_EXTENSION =
      ALL.flag(
              "odps.external.data.enable.extension",
              false,
              "Whether file names get the extension `.json`, or `.txt` if the table's SerDe is not for JSON")
          .shapingFiles();
  public static final Property<String> EXTENSION =
      namePart(
          "odps.external.data.output.explicit.extension",
          MAX_SHORT_PART,
          "The extension of file names, which replaces `.json` and needs no other property");
  public static final Property<String> COMPRESSION =
      ALL.text(
              "forager.compression",
              "The name of the [codec](writing.md#compression) that compresses the files, or `none`")
          .shapingFiles();
  public static final Property<Boolean> COMPRESS =
      ALL.flag(
              "mcfed.mapreduce.output.fileoutputformat.compress",
              null,
              "MaxCompute's property for whether to compress the files. If it is not set, the session decides")
          .shapingFiles();
  public static final Property<String> CODEC =
      ALL.text(
              COMPRESS + ".codec",
              "The class of the [codec](writing.md#compression) for the property above. If it is not set, Deflate is used")
          .shapingFiles();

  private OutputProperties() {}

  private static Property<String> namePart(String name, int maxLength, String meaning) {
    return ALL.declare(
            name,
            meaning + ". It has 1 to " + maxLength + " characters",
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
