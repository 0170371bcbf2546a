package dev.forager.cli.internal.input;

import dev.forager.cli.internal.server.ScratchFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** Standard input in a temporary file, since a reader may open its input more than once. */
public final class StandardInputCopy implements AutoCloseable {
  public static final String PATH = "-";

  private final long maxBytes;
  private Optional<NamedFiles> copy = Optional.empty();
  private Runnable cleanUp = () -> {};

  /** Copies nothing until it is asked for. */
  public StandardInputCopy(long maxBytes) {
    this.maxBytes = maxBytes;
  }

  /**
   * Finds what each path names. Of several, it drops those that only a shell's * can have meant.
   */
  public List<NamedFiles> resolve(List<String> paths, HadoopFileSystems systems)
      throws IOException {
    List<NamedFiles> named = new ArrayList<>();
    for (String path : new LinkedHashSet<>(paths)) {
      named.add(path.equals(PATH) ? copy(systems) : NamedFiles.of(path, systems));
    }
    List<NamedFiles> meant =
        named.stream()
            .filter(source -> !isMarker(source) && !WarehouseFolders.isOne(source))
            .toList();
    return meant.isEmpty() ? named : meant;
  }

  /** Such as _SUCCESS. */
  private static boolean isMarker(NamedFiles source) {
    return source.isFile()
        && RelativePaths.isHidden(source.base().getName())
        && source.files().get(0).bytes() == 0;
  }

  public boolean is(NamedFiles named) {
    return copy.equals(Optional.of(named));
  }

  private NamedFiles copy(HadoopFileSystems systems) throws IOException {
    if (copy.isEmpty()) {
      // Apart from the server's folder, since a process cannot test a lock that it holds itself.
      Path copies =
          Files.createDirectories(
              Path.of(
                  System.getProperty("java.io.tmpdir"),
                  "forager-input-" + System.getProperty("user.name")));
      ScratchFolder folder = new ScratchFolder(copies);
      cleanUp =
          () -> {
            folder.delete();
            // It stays while another process has a copy in it.
            copies.toFile().delete();
          };
      Runtime.getRuntime().addShutdownHook(new Thread(cleanUp));
      Path file = folder.path().resolve("stdin");
      try (OutputStream out = Files.newOutputStream(file)) {
        IOUtils.copyLarge(System.in, out, 0, maxBytes, new byte[64 << 10]);
      }
      copy = Optional.of(NamedFiles.standingFor("standard input", file, systems));
    }
    return copy.get();
  }

  @Override
  public void close() {
    cleanUp.run();
  }
}
