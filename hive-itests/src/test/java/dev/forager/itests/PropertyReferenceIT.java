package dev.forager.itests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.forager.core.internal.property.LakeProperties;
import dev.forager.core.internal.property.OutputProperties;
import dev.forager.core.internal.property.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.Rule;
import org.junit.Test;

/** Keeps docs/properties.md in step with the code: its names, its defaults and its examples. */
public class PropertyReferenceIT {
  private static final Pattern NAME =
      Pattern.compile(
          "\"((?:forager|odps|mcfed|scan|ignore|skip|json|timestamp|case|dots|explicit)\\.[a-z.-]*[a-z]|serialization\\.encoding|(?:mapping|forager\\.json\\.(?:path|time\\.formats)|forager\\.output)\\.(?=<))[\"<]");

  @Rule public final Hive hive = new Hive();

  private int tables;

  /** Runs an example under the given settings. */
  private interface Trial {
    String outcome(Map<String, String> settings) throws Exception;
  }

  @Test
  public void itNamesExactlyThePropertiesOfTheCode() throws IOException {
    Set<String> inCode =
        new TreeSet<>(
            List.of(
                Settings.DEBUG_ROWS.name(),
                OutputProperties.CODEC.name(),
                LakeProperties.HUDI_READ_OPTIMIZED.name()));
    NAME.matcher(Manual.pluginSource()).results().forEach(found -> inCode.add(found.group(1)));

    assertThat(
            Manual.rows("properties.md").values().stream()
                .flatMap(List::stream)
                .flatMap(row -> Manual.code(row.get(0)).stream())
                .map(name -> name.replaceFirst("<.*", "")))
        .containsExactlyInAnyOrderElementsOf(inCode);
  }

  @Test
  public void examplesOfReadingGiveTheirResults() throws Exception {
    for (String section : List.of("Keys and values", "Files", "Bad rows")) {
      for (List<String> row : Manual.rows("properties.md").get(section)) {
        List<String> example = new ArrayList<>(Manual.code(row.get(3)));
        String filter =
            example.stream().filter(code -> code.startsWith("WHERE ")).findAny().orElse("");
        example.remove(filter);
        String columns = example.get(example.size() - 2);
        String name = Manual.code(row.get(0)).get(0).replaceFirst("<.*", columns.split(" ", -1)[0]);
        byte[] file = example.get(example.size() - 1).replace('⏎', '\n').getBytes(ISO_8859_1);

        String outcome =
            tryOut(
                row,
                name,
                example.subList(0, example.size() - 2),
                settings -> read(columns, file, filter, settings));

        List<String> result = Manual.code(row.get(4));
        if (row.get(4).startsWith("`") || row.get(4).equals("No rows")) {
          assertThat(outcome).as(name).startsWith("Rows " + result + " ");
        } else {
          assertThat(outcome)
              .as(name)
              .startsWith(row.get(4).startsWith("Fails") ? "Fails" : "Rows")
              .contains(result);
        }
      }
    }
  }

  @Test
  public void examplesOfWritingGiveTheirResults() throws Exception {
    for (List<String> row : Manual.rows("properties.md").get("Output files")) {
      String outcome =
          tryOut(row, Manual.code(row.get(0)).get(0), Manual.code(row.get(3)), this::write);

      assertThat(outcome.lines()).as(row.get(0)).contains(Manual.code(row.get(4)).get(0));
    }
  }

  /**
   * Checks that the example's value makes a difference and the default makes none, and returns the
   * example's outcome.
   */
  private static String tryOut(List<String> row, String name, List<String> example, Trial trial)
      throws Exception {
    Map<String, String> settings = new HashMap<>();
    example.stream()
        .skip(1)
        .map(other -> other.split("=", 2))
        .forEach(pair -> settings.put(pair[0], pair[1]));
    String unset = trial.outcome(settings);
    for (String fallback : Manual.code(row.get(1))) {
      settings.put(name, fallback);
      assertThat(trial.outcome(settings)).as("the default of %s", name).isEqualTo(unset);
    }
    settings.put(name, example.get(0));
    String outcome = trial.outcome(settings);
    assertThat(outcome).as(name).isNotEqualTo(unset);
    return outcome;
  }

  private String create(String columns, Map<String, String> settings) throws SQLException {
    String table = "t" + ++tables;
    List<String> properties = new ArrayList<>();
    hive.run("RESET " + Hive.SKIPPING_FLAG + " " + Settings.DEBUG_ROWS);
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      if (setting.getKey().startsWith(Hive.SKIPPING_FLAG)) {
        hive.set(setting.getKey(), setting.getValue());
      } else {
        properties.addAll(List.of(setting.getKey(), setting.getValue()));
      }
    }
    hive.createTable(table, columns, properties.toArray(String[]::new));
    return table;
  }

  private String read(String columns, byte[] file, String filter, Map<String, String> settings)
      throws Exception {
    String table = create(columns, settings);
    hive.write(table + "/a", file);
    String outcome;
    try {
      outcome =
          "Rows "
              + hive.values("SELECT * FROM " + table + " " + filter).stream()
                  .map(row -> row.get(0))
                  .toList()
              + " "
              + hive.log().stream().filter(line -> line.contains("Forager: ")).toList();
    } catch (SQLException e) {
      outcome = "Fails: " + e.getMessage().lines().findFirst().orElseThrow();
    }
    return outcome.replace("/" + table + "/", "/t/");
  }

  private String write(Map<String, String> settings) throws Exception {
    String table = create("n INT, s STRING", settings);
    hive.run("INSERT INTO " + table + " VALUES (1, NULL)");
    Path file = hive.files(table).get(0);
    return file.getFileName().toString().replaceFirst("([a-z]{12}_)?000000_0(\\.[a-z]{12})?", "*")
        + "\n"
        + Files.readString(file, ISO_8859_1);
  }
}
