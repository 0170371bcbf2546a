package dev.forager.json.internal.infer;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells objects whose keys are data from those whose keys are names. */
final class MapDetector {
  /** Numbers, dates, addresses, paths, hashes and UUIDs. */
  private static final Pattern DATA =
      Pattern.compile(
          "(?s)-?\\d[\\d.:/ TZ+-]*|.+@.+\\..+|/.*|\\w+://.*|(?=.*\\d)[\\p{XDigit}-]{12,}");

  private static final int MOST_FIELDS = 250;
  private static final int FEWEST_RARE_KEYS = 8;
  private static final double RARE_SHARE = 0.25;

  private MapDetector() {}

  static boolean areData(ObservedValues object) {
    Set<String> keys = object.members().keySet();
    return keys.size() > MOST_FIELDS
        || keys.stream().allMatch(key -> DATA.matcher(key).matches())
        || areManyRareAndAlike(object);
  }

  private static boolean areManyRareAndAlike(ObservedValues object) {
    Collection<ObservedValues> members = object.members().values();
    return members.size() >= FEWEST_RARE_KEYS
        && members.stream().mapToLong(ObservedValues::values).average().getAsDouble()
            <= RARE_SHARE * object.objects()
        && members.stream().noneMatch(member -> member.values() == object.objects())
        && members.stream()
                .filter(member -> !member.hasOnlyNulls())
                .map(ObservedValues::kind)
                .distinct()
                .count()
            <= 1;
  }
}
