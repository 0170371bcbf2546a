package dev.forager.cli.internal.input;

import static java.util.stream.Collectors.joining;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.text.Plurals;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The file, the folder or the glob that one path names, and the files that it stands for. */
public final class NamedFiles {
  private static final Pattern LOCATION =
      Pattern.compile(
          "(?s)(?:file:(?://(?:localhost)?(?=/))?|(?<system>[a-zA-Z][\\w+.-]+:(?://[^/]*|(?=/))))?(?<path>.*)");
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  private final String text;
  private final FileSystem system;

  /** What is named, or the folder before a glob's first wildcard. */
  private final Path base;

  private final Optional<PathGlob> glob;
  private final boolean isFile;
  private final List<DataFile> files = new ArrayList<>();

  private NamedFiles(
      String text, String baseName, FileSystem system, FileStatus found, Optional<PathGlob> glob)
      throws IOException {
    this.text = text;
    this.system = system;
    this.glob = glob;
    base = found.getPath();
    isFile = !found.isDirectory();
    if (!isFile) {
      list(base, baseName.isEmpty() ? "" : baseName.replaceFirst("/*$", "/"));
    } else if (glob.isEmpty()) {
      files.add(new DataFile(system, base, baseName, found.getLen()));
    }
  }

  /** A name that exists is no glob, whatever signs it has. */
  public static NamedFiles of(String text, HadoopFileSystems systems) throws IOException {
    return find(text, systems)
        .filter(named -> named.glob.isEmpty() || !named.files.isEmpty())
        .orElseThrow(
            () ->
                new IOException(
                    (WILDCARD.matcher(text).find()
                            ? "No file matches "
                            : "No such file or folder: ")
                        + text));
  }

  /** Empty if nothing is there. */
  public static Optional<NamedFiles> find(String text, HadoopFileSystems systems)
      throws IOException {
    Optional<NamedFiles> literal =
        text.isEmpty() ? Optional.empty() : at(text, text, Optional.empty(), systems);
    Matcher wildcard = WILDCARD.matcher(text);
    if (literal.isPresent() || !wildcard.find()) {
      return literal;
    }
    int end = text.lastIndexOf('/', wildcard.start()) + 1;
    try {
      return at(
          text, text.substring(0, end), Optional.of(new PathGlob(text.substring(end))), systems);
    } catch (InvalidTableException e) {
      throw new IOException(
          text
              + " is neither a path that exists nor a glob: "
              + e.getMessage().replaceFirst("(?s).*, but ", ""),
          e);
    }
  }

  /** A local file that messages call by another name. */
  static NamedFiles standingFor(String name, java.nio.file.Path file, HadoopFileSystems systems)
      throws IOException {
    Path path = locate(file.toString());
    FileSystem local = systems.of(path);
    return new NamedFiles(name, name, local, local.getFileStatus(path), Optional.empty());
  }

  private static Optional<NamedFiles> at(
      String text, String baseName, Optional<PathGlob> glob, HadoopFileSystems systems)
      throws IOException {
    Path path = locate(baseName);
    FileSystem system = systems.of(path);
    FileStatus found;
    try {
      found = system.getFileStatus(system.makeQualified(path));
    } catch (FileNotFoundException e) {
      return Optional.empty();
    }
    if (found.getLen() < 0
        || (isLocal(path) && found.isFile() && !new File(path.toUri()).isFile())) {
      throw new IOException(
          text + " is neither a file nor a folder: pipe its content in, and give - as the path");
    }
    return Optional.of(new NamedFiles(text, baseName, system, found, glob));
  }

  /** A path without a scheme is local, whichever file system is Hadoop's default. */
  public static Path locate(String text) {
    Matcher parts = LOCATION.matcher(text);
    return parts.matches() && parts.group("system") != null
        ? new Path(parts.group("path").isEmpty() ? text + "/" : text)
        : new Path(
            "file:"
                + java.nio.file.Path.of(
                        parts
                            .group("path")
                            .replaceFirst(
                                "^~(?=/)",
                                Matcher.quoteReplacement(System.getProperty("user.home"))))
                    .toAbsolutePath()
                    .normalize());
  }

  /** Each file once, however many of the paths name it. */
  public static List<DataFile> filesOf(List<NamedFiles> sources) {
    Map<Path, DataFile> files = new LinkedHashMap<>();
    sources.forEach(source -> source.files.forEach(file -> files.putIfAbsent(file.path(), file)));
    return List.copyOf(files.values());
  }

  /** Names them in a message. */
  public static String describe(List<NamedFiles> sources) {
    return sources.size() > 3
        ? sources.get(0) + " and " + Plurals.of(sources.size() - 1, "other path")
        : sources.stream().map(NamedFiles::toString).collect(joining(", "));
  }

  public static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** Takes all that Hadoop does not hide, in order of their names. */
  private void list(Path folder, String baseName) throws IOException {
    FileStatus[] entries =
        system.listStatus(folder, entry -> !RelativePaths.isHidden(entry.getName()));
    Arrays.sort(entries);
    for (FileStatus entry : entries) {
      Path path = RelativePaths.resolve(folder, entry.getPath().getName());
      String below = RelativePaths.of(path, base);
      if (entry.isDirectory()) {
        if (mayEnter(path)) {
          list(path, baseName);
        }
      } else if (glob.isEmpty() || glob.get().covers(below)) {
        files.add(new DataFile(system, path, baseName + below, entry.getLen()));
      }
    }
  }

  /** Whether files in the folder, which lies deeper and need not exist, could be among these. */
  public boolean mayEnter(Path folder) {
    return !folder.equals(base)
        && RelativePaths.isWithin(folder, base)
        && glob.map(names -> names.mayEnter(RelativePaths.of(folder, base))).orElse(true);
  }

  /** A glob for what is named, from a folder above it. */
  public String globBelow(Path root) {
    return Stream.concat(
            Stream.of(PathGlob.escape(RelativePaths.of(base, root))),
            glob.map(PathGlob::text).stream())
        .filter(part -> !part.isEmpty())
        .collect(joining("/"));
  }

  /** Globs for its files, and for those that may join them. */
  public List<String> fileGlobsBelow(Path root) {
    String named = globBelow(root);
    String inside = named.isEmpty() ? "**" : named + "/**";
    if (glob.isEmpty()) {
      return List.of(isFile ? named : inside);
    }
    return files.stream().allMatch(file -> glob.get().matches(file.pathBelow(base)))
        ? List.of(named)
        : List.of(named, inside);
  }

  public FileSystem system() {
    return system;
  }

  public Path base() {
    return base;
  }

  public boolean isFile() {
    return isFile;
  }

  public boolean isFolder() {
    return !isFile && glob.isEmpty();
  }

  public List<DataFile> files() {
    return files;
  }

  @Override
  public String toString() {
    return text;
  }
}
