package dev.forager.cli.internal.result;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** Prints a result for people: as a table, or one column a line where a table would not fit. */
final class Grid {
  /** A table is held in memory to find its widths, so a long result becomes several. */
  private static final int PAGE_ROWS = 10_000;

  private static final int PAGE_CHARACTERS = 16 << 20;
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private final Consumer<String> lines;
  private final int mostWidth;
  private long rowsPrinted;

  Grid(Consumer<String> lines, int mostWidth) {
    this.lines = lines;
    this.mostWidth = mostWidth;
  }

  void print(ResultRows rows) throws SQLException {
    List<String> header = rows.names().stream().map(Grid::visible).toList();
    boolean more = rows.next();
    do {
      List<List<String>> page = new ArrayList<>();
      for (long characters = 0;
          more && page.size() < PAGE_ROWS && characters < PAGE_CHARACTERS;
          more = rows.next()) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < header.size(); i++) {
          cells.add(visible(rows.shown(i)));
          characters += cells.get(i).length();
        }
        page.add(cells);
      }
      printPage(header, page);
    } while (more);
  }

  private void printPage(List<String> header, List<List<String>> page) {
    int[] widths =
        IntStream.range(0, header.size())
            .map(
                i ->
                    page.stream()
                        .mapToInt(row -> width(row.get(i)))
                        .reduce(width(header.get(i)), Math::max))
            .toArray();
    String rule = Arrays.stream(widths).mapToObj("-"::repeat).collect(joining("-+-", "+-", "-+"));
    if (rule.length() <= mostWidth || page.isEmpty()) {
      List.of(rule, tableLine(header, widths), rule).forEach(lines);
      page.forEach(row -> lines.accept(tableLine(row, widths)));
      if (!page.isEmpty()) {
        lines.accept(rule);
      }
    } else {
      printColumnsAsLines(header, page);
    }
    rowsPrinted += page.size();
  }

  private static String tableLine(List<String> cells, int[] widths) {
    return IntStream.range(0, widths.length)
        .mapToObj(i -> padded(cells.get(i), widths[i]))
        .collect(joining(" | ", "| ", " |"));
  }

  private void printColumnsAsLines(List<String> header, List<List<String>> page) {
    int nameWidth = header.stream().mapToInt(Grid::width).max().orElseThrow();
    for (int row = 0; row < page.size(); row++) {
      lines.accept("-- Row " + (rowsPrinted + row + 1));
      for (int i = 0; i < header.size(); i++) {
        lines.accept(padded(header.get(i), nameWidth) + " | " + page.get(row).get(i));
      }
    }
  }

  static String onOneLine(String text) {
    return text.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
  }

  private static String visible(String text) {
    return CONTROL
        .matcher(onOneLine(text))
        .replaceAll(
            found -> String.format(Locale.ROOT, "\\\\u%04x", (int) found.group().charAt(0)));
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - width(text));
  }

  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
