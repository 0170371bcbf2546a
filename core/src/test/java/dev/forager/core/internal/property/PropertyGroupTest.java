package dev.forager.core.internal.property;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.longs;

import org.junit.Test;

public class PropertyGroupTest {
  private static void check(String name) {
    JsonProperties.READING.refuseUnknown(TableProperties.NONE.with(name, "x"), "forager.");
  }

  @Test
  public void aNameWithALetterMissingIsRecognised() {
    String name = JsonProperties.MAX_RECORD_BYTES.name();
    qt().withFixedSeed(20_261_228)
        .forAll(integers().between("forager.".length(), name.length() - 1))
        .checkAssert(
            gap ->
                assertThatThrownBy(() -> check(name.substring(0, gap) + name.substring(gap + 1)))
                    .hasMessageContaining("did you mean " + name + "?"));
  }

  @Test
  public void aNameLikeNoneGetsTheListAlone() {
    assertThatThrownBy(() -> check("forager.colour"))
        .hasMessageStartingWith(
            "Unknown property forager.colour='x': there is no such property, expected one of forager.json.path.<column>, ");
  }

  @Test
  public void aFamilyTakesAnyEnding() {
    assertThat(JsonProperties.READING.declares("forager.json.path.any.column")).isTrue();
    assertThat(JsonProperties.READING.declares("forager.json.rooted")).isFalse();
  }

  @Test
  public void aNumberIsTakenWithinItsBoundsAlone() {
    qt().withFixedSeed(20_261_228)
        .forAll(longs().between(-3, 3).mix(longs().all()))
        .checkAssert(
            number -> {
              TableProperties given =
                  TableProperties.NONE.with("forager.bad.rows.max", " " + number);
              if (number >= 0) {
                assertThat(JsonProperties.MAX_BAD_ROWS.find(given)).contains(number);
              } else {
                assertThatThrownBy(() -> JsonProperties.MAX_BAD_ROWS.find(given))
                    .hasMessageContaining("a whole number from 0");
              }
            });
  }
}
