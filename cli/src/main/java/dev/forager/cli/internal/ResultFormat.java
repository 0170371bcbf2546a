package dev.forager.cli.internal;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** The ways to print a result. */
enum ResultFormat {
  TABLE {
    @Override
    void print(ResultSet rows, PrintWriter out) throws SQLException {
      List<String> header = header(rows);
      boolean more = rows.next();
      do {
        List<List<String>> page = new ArrayList<>(List.of(header));
        for (; more && page.size() <= PAGE_ROWS; more = rows.next()) {
          page.add(cells(rows, ResultFormat::visible));
        }
        printPage(page, out);
      } while (more);
    }
  },
  TSV {
    @Override
    void print(ResultSet rows, PrintWriter out) throws SQLException {
      while (rows.next()) {
        out.println(String.join("\t", cells(rows, text -> onOneLine(text.replace("\\", "\\\\")))));
      }
    }
  };

  /** A table is held in memory to find its widths, so a long result becomes several. */
  private static final int PAGE_ROWS = 10_000;

  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  abstract void print(ResultSet rows, PrintWriter out) throws SQLException;

  private static List<String> header(ResultSet rows) throws SQLException {
    List<String> names = new ArrayList<>();
    for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
      names.add(visible(rows.getMetaData().getColumnLabel(i)));
    }
    return names;
  }

  private static List<String> cells(ResultSet rows, UnaryOperator<String> escape)
      throws SQLException {
    List<String> cells = new ArrayList<>();
    for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
      String value = rows.getString(i);
      cells.add(value == null ? "NULL" : escape.apply(value));
    }
    return cells;
  }

  private static String onOneLine(String text) {
    return text.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
  }

  private static String visible(String text) {
    return CONTROL
        .matcher(onOneLine(text))
        .replaceAll(
            found -> String.format(Locale.ROOT, "\\\\u%04x", (int) found.group().charAt(0)));
  }

  private static void printPage(List<List<String>> page, PrintWriter out) {
    int[] widths =
        IntStream.range(0, page.get(0).size())
            .map(i -> page.stream().mapToInt(row -> width(row.get(i))).max().orElseThrow())
            .toArray();
    String rule = Arrays.stream(widths).mapToObj("-"::repeat).collect(joining("-+-", "+-", "-+"));
    out.println(rule);
    for (int i = 0; i < page.size(); i++) {
      List<String> row = page.get(i);
      out.println(
          IntStream.range(0, widths.length)
              .mapToObj(c -> row.get(c) + " ".repeat(widths[c] - width(row.get(c))))
              .collect(joining(" | ", "| ", " |")));
      if (i == 0 || i == page.size() - 1) {
        out.println(rule);
      }
    }
  }

  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
