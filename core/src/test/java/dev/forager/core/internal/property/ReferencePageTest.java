package dev.forager.core.internal.property;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;

/**
 * The names, defaults and meanings on the reference page are those of the declarations. Its
 * headings and examples are the page's own.
 */
public class ReferencePageTest {
  private static final Path PAGE = Path.of("../docs/properties.md");
  private static final List<Property<?>> DECLARED =
      PropertyGroup.unionOf(
              JsonProperties.READING,
              OutputProperties.ALL,
              LakeProperties.ALL,
              Settings.BAD_ROWS,
              Settings.OTHERS)
          .members();

  @Test
  public void thePageFollowsTheDeclarations() throws IOException {
    String page = Files.readString(PAGE);
    String generated = page;
    for (Property<?> property : DECLARED) {
      String cells =
          "| `%s` | %s| %s |"
              .formatted(
                  property,
                  property.fallback().map(value -> "`" + value + "` ").orElse(""),
                  property.description());
      Matcher row =
          Pattern.compile(
                  "(?m)^\\| `" + Pattern.quote(property.toString()) + "` \\|[^|]*\\|[^|]*\\|")
              .matcher(generated);
      generated =
          row.find() ? row.replaceFirst(Matcher.quoteReplacement(cells)) : generated + cells + "\n";
    }
    Path written = Files.writeString(Path.of("target/properties.md"), generated);

    assertThat(page).as("copy %s over the page", written.toAbsolutePath()).isEqualTo(generated);
    assertThat(page.lines().filter(line -> line.startsWith("| `"))).hasSameSizeAs(DECLARED);
  }
}
