package dev.forager.json.internal.infer;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.forager.core.internal.property.JsonProperties;
import dev.forager.core.internal.sql.TokenizedSql;
import dev.forager.json.internal.table.TimeFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Notices values that look like times in a form that a column is not given without being asked. */
final class ObservedTimes {
  private static final Map<String, TimeFormat> PATTERNS = patterns();
  private static final List<String> UNITS =
      Arrays.asList("seconds", "milliseconds", "microseconds", "nanoseconds");
  private static final Pattern EPOCH =
      Pattern.compile("[1-9]\\d{8,18}(\\.\\d+)?|[1-9]\\.\\d+[eE]\\+?\\d\\d?");
  private static final Pattern HAS_YEAR = Pattern.compile("(?=.{6,40}$)(.*\\D)?(19|20)\\d\\d.*");
  private static final Pattern NAME_OF_TIME =
      Pattern.compile(
          ".*(time|date|stamp|epoch|creat|updat|modif|expir).*|(.*_)?(t|ts|at|on|iat|exp|nbf|since|until)(_.*)?");
  private static final Pattern NAME_OF_NUMBER =
      Pattern.compile(
          ".*(id|ids|id_str|key|code|number|num|phone|size|bytes|count|total|amount|duration|population)");

  private final List<String> patterns = new ArrayList<>(PATTERNS.keySet());
  private boolean areEpochs = true;
  private boolean isEmpty = true;
  private double least = Double.POSITIVE_INFINITY;
  private double most;

  private static Map<String, TimeFormat> patterns() {
    List<String> names =
        new ArrayList<>(
            Arrays.asList(
                "yyyyMMdd",
                "rfc1123",
                "dd/MMM/yyyy:HH:mm:ss Z",
                "EEE MMM dd HH:mm:ss Z yyyy",
                "EEE MMM ppd HH:mm:ss yyyy"));
    for (String date :
        Arrays.asList(
            "d/M/yyyy",
            "M/d/yyyy",
            "d.M.yyyy",
            "d-M-yyyy",
            "M-d-yyyy",
            "d MMM yyyy",
            "d MMMM yyyy",
            "d-MMM-yyyy",
            "MMM d yyyy",
            "MMM d\\, yyyy",
            "MMMM d\\, yyyy",
            "yyyy.M.d")) {
      Stream.of("", " H:mm[:ss]", " H:mm:ss.SSS", " h:mm[:ss] a", "\\, h:mm[:ss] a")
          .forEach(time -> names.add(date + time));
    }
    List<TimeFormat> formats =
        FileSample.withoutColumns(
                Collections.singletonMap(
                    JsonProperties.TIMESTAMP_FORMATS.name(), String.join(",", names)))
            .timeFormats();
    Map<String, TimeFormat> byName = new LinkedHashMap<>();
    IntStream.range(0, names.size()).forEach(i -> byName.put(names.get(i), formats.get(i)));
    return byName;
  }

  /** Takes a string's or a number's text. A zero often stands for no time. */
  void add(String text) {
    if (text.equals("0") || (!areEpochs && patterns.isEmpty())) {
      return;
    }
    isEmpty = false;
    areEpochs = areEpochs && EPOCH.matcher(text).matches();
    if (areEpochs) {
      least = Math.min(least, Double.parseDouble(text));
      most = Math.max(most, Double.parseDouble(text));
    }
    if (!patterns.isEmpty()) {
      boolean hasYear = HAS_YEAR.matcher(text).matches();
      patterns.removeIf(name -> !hasYear || !PATTERNS.get(name).parse(text).isPresent());
    }
  }

  void addAll(ObservedTimes other) {
    patterns.retainAll(other.patterns);
    areEpochs &= other.areEpochs;
    isEmpty &= other.isEmpty;
    least = Math.min(least, other.least);
    most = Math.max(most, other.most);
  }

  /** Takes the name of a column or field, and the path by which the hint calls it. */
  Optional<String> hint(String name, String path) {
    if (isEmpty || NAME_OF_NUMBER.matcher(name).matches()) {
      return Optional.empty();
    }
    Optional<String> unit = epochUnit(NAME_OF_TIME.matcher(name).matches());
    if (unit.isPresent()) {
      return Optional.of(
          path
              + " looks like epoch times in "
              + unit.get()
              + ". Declare it as TIMESTAMP to read them as times.");
    }
    // Names of months make no doubt, although May is both a short and a long one.
    List<String> choices =
        patterns.stream().limit(patterns.toString().contains("MMM") ? 1 : 2).collect(toList());
    return choices.stream()
        .findFirst()
        .map(
            first ->
                path
                    + " looks like dates. To read them, declare it as "
                    + (first.contains("mm") || first.equals("rfc1123") ? "TIMESTAMP" : "DATE")
                    + " and add the property "
                    + TokenizedSql.quoteString(JsonProperties.TIME_FORMATS.name() + name)
                    + "="
                    + choices.stream().map(TokenizedSql::quoteString).collect(joining(" or "))
                    + (choices.size() > 1
                        ? ". The sample does not show whether the day or the month comes first."
                        : "."));
  }

  /** From 2001 to 2033, or from 1973 to 2099 if the name speaks for it. */
  private Optional<String> epochUnit(boolean isNamedAsTime) {
    return IntStream.range(0, UNITS.size())
        .filter(
            unit ->
                areEpochs
                    && least / Math.pow(1000, unit) >= (isNamedAsTime ? 1e8 : 1e9)
                    && most / Math.pow(1000, unit) < (isNamedAsTime ? 4.1e9 : 2e9))
        .mapToObj(UNITS::get)
        .findFirst();
  }
}
