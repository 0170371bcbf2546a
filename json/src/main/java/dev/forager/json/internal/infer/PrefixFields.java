package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.type.ColumnType.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The delimited fields before each line's record, such as Fluentd's time and tag. */
final class PrefixFields {
  private static final int MOST_FIELDS = 8;
  private static final String TAB = "\\t";

  /** As in a regular expression. */
  private final String delimiter;

  private final List<ObservedValues> fields;

  private PrefixFields(String delimiter, int count) {
    this.delimiter = delimiter;
    fields = Stream.generate(ObservedValues::new).limit(count).collect(toList());
  }

  /** Spaces and commas are everywhere, so they count only after a time. */
  static Optional<PrefixFields> commonTo(List<String> lines) {
    return Stream.of(TAB, " ", ",")
        .flatMap(
            delimiter ->
                IntStream.rangeClosed(1, delimiter.equals(TAB) ? MOST_FIELDS : 2)
                    .mapToObj(count -> new PrefixFields(delimiter, count)))
        .filter(prefix -> prefix.observe(lines) * 2 > lines.size())
        .filter(prefix -> prefix.delimiter.equals(TAB) || prefix.startsWithTime())
        .findFirst();
  }

  /** Returns how many of the lines have these fields. */
  private int observe(List<String> lines) {
    String field = "([^" + delimiter + "{\\[][^" + delimiter + "]*)" + delimiter;
    Pattern line =
        Pattern.compile(String.join("", Collections.nCopies(fields.size(), field)) + "\\{");
    List<Matcher> found =
        lines.stream().map(line::matcher).filter(Matcher::lookingAt).collect(toList());
    for (Matcher match : found) {
      IntStream.range(0, fields.size()).forEach(i -> fields.get(i).addString(match.group(i + 1)));
    }
    return found.size();
  }

  private boolean startsWithTime() {
    return Arrays.asList(Kind.DATE, Kind.TIMESTAMP).contains(fields.get(0).kind());
  }

  List<ObservedValues> fields() {
    return fields;
  }

  String nameOf(int field) {
    return field == 0 && (startsWithTime() || fields.size() == 2) ? "time" : "tag";
  }

  /** A regular expression whose groups have the given names. */
  String regex(List<String> columns) {
    return columns.stream()
        .map(name -> "(?<" + name.replace("_", "") + ">[^" + delimiter + "]*)" + delimiter)
        .collect(joining());
  }

  /** The same without groups. */
  String regex() {
    return "(?:[^" + delimiter + "]*" + delimiter + "){" + fields.size() + "}";
  }
}
