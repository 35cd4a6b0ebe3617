package weft.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A Markdown table that leaves out its empty columns, and prints nothing if it has no row. */
public final class Table {
  private final String title;
  private final List<String> header;
  private final List<List<String>> rows = new ArrayList<>();

  /**
   * Starts a table.
   *
   * @param title its heading
   * @param header the names of its columns
   */
  public Table(String title, String... header) {
    this.title = title;
    this.header = List.of(header);
  }

  /**
   * Adds a row, unless it has nothing but a name.
   *
   * @param name the first column
   * @param figures the other columns
   */
  public void add(String name, Object... figures) {
    List<String> row = new ArrayList<>(List.of(name));
    for (Object figure : figures) {
      row.add(figure.toString());
    }
    if (row.stream().skip(1).anyMatch(text -> !text.isEmpty())) {
      rows.add(row);
    }
  }

  /**
   * Prints the table.
   *
   * @param out where to
   */
  public void print(PrintWriter out) {
    if (rows.isEmpty()) {
      return;
    }
    out.println("\n### " + title + "\n");
    out.println(line(header));
    out.println(line(header.stream().map(name -> "---").toList()));
    rows.forEach(row -> out.println(line(row)));
    out.flush();
  }

  private String line(List<String> texts) {
    var line = new StringBuilder("|");
    for (int i = 0; i < texts.size(); i++) {
      int column = i;
      if (rows.stream().anyMatch(row -> !row.get(column).isEmpty())) {
        line.append(' ').append(texts.get(column).replace("|", "\\|")).append(" |");
      }
    }
    return line.toString();
  }

  /**
   * Judges a figure against an upper limit.
   *
   * @param figure what was measured, or NaN
   * @param limit the most that it may be, or NaN
   * @return the limit and whether it is met, or nothing if either is NaN
   */
  public static String atMost(double figure, double limit) {
    return verdict(figure, "≤", limit, figure <= limit);
  }

  /**
   * Judges a figure against a lower limit.
   *
   * @param figure what was measured, or NaN
   * @param limit the least that it may be, or NaN
   * @return the limit and whether it is met, or nothing if either is NaN
   */
  public static String atLeast(double figure, double limit) {
    return verdict(figure, "≥", limit, figure >= limit);
  }

  private static String verdict(double figure, String sign, double limit, boolean met) {
    if (Double.isNaN(figure) || Double.isNaN(limit)) {
      return "";
    }
    return sign + " " + Samples.format(limit) + (met ? ", met" : ", **missed**");
  }

  static String ratio(double ratio) {
    return Double.isNaN(ratio)
        ? ""
        : String.format(Locale.ROOT, ratio < 10 ? "%.3f" : "%.1f", ratio);
  }
}
