package dev.forager.json.internal.table;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.property.TableProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text that stands before the record of each line. */
public final class LinePrefix {
  /** An escape is matched too, so that an escaped bracket starts no group. */
  private static final Pattern GROUP_NAME =
      Pattern.compile("(?s)(\\(\\?<|\\\\k<)([a-zA-Z]\\w*)>|\\\\Q.*?\\\\E|\\\\.");

  private final Pattern pattern;
  private final List<String> groups = new ArrayList<>();

  LinePrefix(String regex, TableProperties properties) {
    // Java allows no underscore in the name of a group.
    StringBuffer legal = new StringBuffer();
    Matcher name = GROUP_NAME.matcher(regex);
    while (name.find()) {
      if (name.group(2) != null) {
        String group = name.group(2).replace("_", "");
        name.appendReplacement(legal, "$1" + group + ">");
        groups.add(group);
      }
    }
    try {
      pattern = Pattern.compile(name.appendTail(legal).toString());
      Matcher always = Pattern.compile("|" + legal).matcher("");
      always.lookingAt();
      groups.forEach(always::start);
    } catch (IllegalArgumentException e) {
      throw JsonProperties.LINE_PREFIX.invalidIn(
          properties, "a Java regular expression: " + e.getMessage().replaceFirst("(?s)\\R.*", ""));
    }
  }

  public Pattern pattern() {
    return pattern;
  }

  /** The names of the groups that have one. */
  public List<String> groups() {
    return groups;
  }

  /** The position among the {@link #groups} of the one that fills a column. */
  OptionalInt groupOf(String column) {
    return IntStream.range(0, groups.size())
        .filter(i -> groups.get(i).equalsIgnoreCase(column.replace("_", "")))
        .findFirst();
  }
}
