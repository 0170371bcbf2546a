package dev.forager.core.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.core.internal.InvalidTableException;
import dev.forager.core.internal.property.TableProperties;
import java.util.List;
import java.util.Map;
import org.junit.Test;

/** The globs of the two properties and of a location. */
public class FileSelectionTest {
  private static final List<String> FILES =
      List.of("a.json", "b.md5", "x/a.json", "x/y/c.json", "ax/d", "杭州,1+(2).json");

  private static FileSelection selection(String include, String exclude) {
    return new FileSelection(
        new TableProperties(
            Map.of("forager.files.include", include, "forager.files.exclude", exclude)));
  }

  private static List<String> taken(String include, String exclude) {
    return FILES.stream().filter(selection(include, exclude)::takes).toList();
  }

  @Test
  public void aGlobWithoutASlashMatchesTheNameAlone() {
    assertThat(taken("a*", "")).containsExactly("a.json", "x/a.json");
    assertThat(taken("a**", "")).containsExactly("a.json", "x/a.json");
    assertThat(taken("x", "")).isEmpty();
    assertThat(taken("A.JSON", "")).isEmpty();
    assertThat(taken("?", "")).containsExactly("ax/d");
  }

  @Test
  public void onlyTwoStarsCrossFolders() {
    assertThat(taken("x/*", "")).containsExactly("x/a.json");
    assertThat(taken("x/**", "")).containsExactly("x/a.json", "x/y/c.json");
    assertThat(taken("x/**.json", "")).containsExactly("x/a.json", "x/y/c.json");
    assertThat(taken("x/**/*.json", "")).containsExactly("x/a.json", "x/y/c.json");
    assertThat(taken("**/a.json", "")).containsExactly("a.json", "x/a.json");
    assertThat(taken("x?y/*, x[!a]y/*", "")).isEmpty();
  }

  @Test
  public void listsSetsAlternativesAndEscapes() {
    assertThat(taken(" *.{md5,txt} , d,", "")).containsExactly("b.md5", "ax/d");
    assertThat(taken("[b-c].*", "")).containsExactly("b.md5", "x/y/c.json");
    assertThat(taken("[!a-c].*,[^a-c]", "")).containsExactly("ax/d");
    assertThat(taken("杭?\\,1+(2).json", "")).containsExactly("杭州,1+(2).json");
    assertThat(taken("\\*", "")).isEmpty();
  }

  @Test
  public void excludeOutranksIncludeAndNothingMeansAll() {
    assertThat(taken("?.json", "x/y/**")).containsExactly("a.json", "x/a.json");
    assertThat(taken(" ", "")).isEqualTo(FILES);
  }

  @Test
  public void aBadGlobIsRefusedWithItsFault() {
    Map.of(
            "*.{json", "a { is not closed",
            "[ab", "a [ is not closed",
            "[]a]", "a set in [] is empty",
            "[z-a]", "a range in [] runs backwards",
            "a\\", "a \\ escapes nothing",
            "a,tmp/", "tmp/ can match no file",
            "/data/*", "/data/* can match no file",
            "./a", "./a can match no file")
        .forEach(
            (glob, fault) ->
                assertThatThrownBy(() -> selection("", glob))
                    .isInstanceOf(InvalidTableException.class)
                    .hasMessageContainingAll("'" + glob + "'", "forager.files.exclude", fault));
  }

  @Test
  public void aPathIsTakenBelowWhatTheLocationNamesOrMatches() {
    String file = "hdfs://host:1/logs/2024/app/x/a b.json";
    Map.of(
            "hdfs:///logs//2024/", "app/x/a b.json",
            "/", "logs/2024/app/x/a b.json",
            "hdfs://host:1/logs/*", "app/x/a b.json",
            "/logs/**/app", "x/a b.json",
            "/logs/{2023,2024/app}", "x/a b.json",
            "/logs/202[0-9]/*/?/*.json", "a b.json",
            "/logs/2024/app/x/a b.json", "a b.json")
        .forEach(
            (location, path) ->
                assertThat(new TableLocation(location).below(file)).as(location).contains(path));
    for (String location : List.of("/logs/202", "/logs/**/x", "/logs/*/web")) {
      assertThat(new TableLocation(location).below(file)).as(location).isEmpty();
    }
    assertThat(new TableLocation("/[x]").below("/[x]/y/z")).contains("y/z");
  }

  @Test
  public void onlyAWellFormedWildcardInThePathMakesAGlob() {
    assertThat(List.of("hdfs://[::1]:1/t", "/a\\*b", "/a[b", "/a}", "where?", ""))
        .noneMatch(location -> new TableLocation(location).isGlob());
    assertThat(new TableLocation("s3a://b/logs/20*/app").fixedFolder()).isEqualTo("s3a://b/logs/");
  }
}
