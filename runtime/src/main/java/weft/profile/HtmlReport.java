package weft.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Puts the report's page, styles, scripts and data into one file. */
final class HtmlReport {
  private static final String STYLES = "<!-- styles -->";
  private static final String SCRIPT = "<!-- data and script -->";

  /** They become one module, each after those that it imports, so their names must not clash. */
  private static final List<String> MODULES =
      List.of(
          "model.js",
          "surface.js",
          "strip.js",
          "view.js",
          "painter.js",
          "timeline.js",
          "panels.js",
          "table.js",
          "search.js",
          "address.js",
          "report.js");

  private static final Pattern IMPORT = Pattern.compile("^import [^;]*;\\R", Pattern.MULTILINE);

  private HtmlReport() {}

  static void write(Overview overview, Writer out) throws IOException {
    String page =
        resource("report.html").replace(STYLES, "<style>\n" + resource("report.css") + "</style>");
    int split = page.indexOf(SCRIPT);
    out.write(page, 0, split);
    out.write("<script id=\"data\" type=\"application/json\">");
    ReportData.write(overview, out);
    out.write("</script>\n<script type=\"module\">\n");
    for (String module : MODULES) {
      out.write(IMPORT.matcher(resource(module)).replaceAll(""));
    }
    out.write("</script>");
    out.write(page.substring(split + SCRIPT.length()));
  }

  private static String resource(String name) throws IOException {
    // The whole path, because a shrinker may move this class to another package.
    try (InputStream in = HtmlReport.class.getResourceAsStream("/weft/profile/" + name)) {
      if (in == null) {
        throw new IOException("the resource weft/profile/" + name + " is missing from the jar");
      }
      return new BufferedReader(new InputStreamReader(in, UTF_8))
          .lines()
          .collect(joining("\n", "", "\n"));
    }
  }
}
