package dev.forager.itests;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The README and the pages under docs/. */
final class Manual {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");

  private Manual() {}

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Engines.SOURCE.resolve("docs"))) {
      return Stream.concat(Stream.of(Engines.SOURCE.resolve("README.md")), docs.sorted()).toList();
    }
  }

  /** The cells of the table rows that start with code, by the heading that they stand under. */
  static Map<String, List<List<String>>> rows(String page) throws IOException {
    Map<String, List<List<String>>> sections = new LinkedHashMap<>();
    String heading = "";
    for (String line : Files.readAllLines(Engines.SOURCE.resolve("docs").resolve(page))) {
      if (line.startsWith("## ")) {
        heading = line.substring(3);
      } else if (line.startsWith("| `")) {
        sections
            .computeIfAbsent(heading, name -> new ArrayList<>())
            .add(Stream.of(line.substring(1).split("\\|", -1)).map(String::strip).toList());
      }
    }
    return sections;
  }

  static List<String> code(String text) {
    return CODE.matcher(text).results().map(found -> found.group(1)).toList();
  }

  /** The sources of the given modules, without their tests. */
  static String source(String... modules) throws IOException {
    StringBuilder source = new StringBuilder();
    for (String module : modules) {
      for (File file :
          FileUtils.listFiles(
              Engines.SOURCE.resolve(module).resolve("src/main/java").toFile(),
              new String[] {"java"},
              true)) {
        source.append(Files.readString(file.toPath()));
      }
    }
    return source.toString();
  }

  static String pluginSource() throws IOException {
    return source(
        "core",
        "json",
        "common",
        "output-format",
        "serde-json",
        "dialect",
        "storage-handler/lake",
        "storage-handler/paimon",
        "storage-handler/hudi",
        "storage-handler/iceberg");
  }
}
