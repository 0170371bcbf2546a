package dev.forager.json.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The way from a record to one value in it, such as {@code $.tags[1]}. */
public final class JsonPath {
  private static final Pattern STEP =
      Pattern.compile(
          "\\.(?<name>[^.\\[\\]*]++)"
              + "|\\[(?<index>[0-9]{1,6})]"
              + "|\\[(?<quote>['\"])(?<quoted>(?:\\\\.|(?!\\k<quote>)[^\\\\])*+)\\k<quote>]");

  private JsonPath() {}

  /** One step: into an object by key, or into an array by index. */
  public static final class Step {
    private final String key;
    private final int index;

    private Step(String key, int index) {
      this.key = key;
      this.index = index;
    }

    static Step toKey(String key) {
      return new Step(key, -1);
    }

    public boolean isKey() {
      return index < 0;
    }

    public String key() {
      return key;
    }

    public int index() {
      return index;
    }
  }

  /** The steps of {@code text}, unless it is no path that starts with a key. */
  static Optional<List<Step>> parse(String text) {
    if (!text.startsWith("$")) {
      return Optional.empty();
    }
    List<Step> steps = new ArrayList<>();
    Matcher step = STEP.matcher(text);
    for (int at = 1; at < text.length(); at = step.end()) {
      if (!step.region(at, text.length()).lookingAt()) {
        return Optional.empty();
      }
      if (step.group("name") != null) {
        steps.add(Step.toKey(step.group("name")));
      } else if (step.group("index") != null) {
        steps.add(new Step("", Integer.parseInt(step.group("index"))));
      } else {
        steps.add(Step.toKey(step.group("quoted").replaceAll("\\\\(.)", "$1")));
      }
    }
    return !steps.isEmpty() && steps.get(0).isKey() ? Optional.of(steps) : Optional.empty();
  }
}
