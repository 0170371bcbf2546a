package dev.forager.json.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The way from one value to others in it, such as {@code $.tags[1]} or {@code $.users.*}. */
public final class JsonPath {
  private static final Pattern STEP =
      Pattern.compile(
          "\\.(?<name>[^.\\[\\]*]++)"
              + "|\\[(?<index>[0-9]{1,6})]"
              + "|\\[(?<quote>['\"])(?<quoted>(?:\\\\.|(?!\\k<quote>)[^\\\\])*+)\\k<quote>]"
              + "|\\.\\*|\\[\\*]");

  private JsonPath() {}

  /** One step: into an object by key, into an array by index, or to all that either holds. */
  public static final class Step {
    private final boolean entersObject;
    private final boolean isWildcard;
    private final String key;
    private final int index;

    private Step(boolean entersObject, boolean isWildcard, String key, int index) {
      this.entersObject = entersObject;
      this.isWildcard = isWildcard;
      this.key = key;
      this.index = index;
    }

    public static Step toKey(String key) {
      return new Step(true, false, key, -1);
    }

    public static Step toIndex(int index) {
      return new Step(false, false, "", index);
    }

    public boolean entersObject() {
      return entersObject;
    }

    public boolean isWildcard() {
      return isWildcard;
    }

    public boolean isKey() {
      return entersObject && !isWildcard;
    }

    public String key() {
      return key;
    }

    public int index() {
      return index;
    }
  }

  /** The steps that follow the first character of {@code text}, unless they are none. */
  static Optional<List<Step>> parse(String text) {
    List<Step> steps = new ArrayList<>();
    Matcher step = STEP.matcher(text);
    for (int at = 1; at < text.length(); at = step.end()) {
      if (!step.region(at, text.length()).lookingAt()) {
        return Optional.empty();
      }
      steps.add(stepOf(step));
    }
    return steps.isEmpty() ? Optional.empty() : Optional.of(steps);
  }

  private static Step stepOf(Matcher step) {
    if (step.group("name") != null) {
      return Step.toKey(step.group("name"));
    }
    if (step.group("index") != null) {
      return Step.toIndex(Integer.parseInt(step.group("index")));
    }
    return step.group("quoted") != null
        ? Step.toKey(step.group("quoted").replaceAll("\\\\(.)", "$1"))
        : new Step(step.group().startsWith("."), true, "", -1);
  }
}
