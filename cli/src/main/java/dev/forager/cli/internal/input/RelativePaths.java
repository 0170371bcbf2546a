package dev.forager.cli.internal.input;

import org.apache.hadoop.fs.Path;

/** Relates qualified paths to the folders that they lie in. */
public final class RelativePaths {
  private RelativePaths() {}

  public static boolean isWithin(Path path, Path folder) {
    return withSlash(path).startsWith(withSlash(folder));
  }

  /** Empty for the folder itself. */
  public static String of(Path path, Path folder) {
    return path.equals(folder) ? "" : path.toString().substring(withSlash(folder).length());
  }

  /** Unlike Hadoop's own, this takes no colon for the end of a scheme. */
  public static Path resolve(Path folder, String below) {
    return below.isEmpty() ? folder : new Path(withSlash(folder) + below);
  }

  /** Whether Hadoop hides any of the names. */
  public static boolean isHidden(String below) {
    return below.matches("(?s)(.*/)?[._].*");
  }

  private static String withSlash(Path folder) {
    return folder.toString().endsWith("/") ? folder.toString() : folder + "/";
  }
}
