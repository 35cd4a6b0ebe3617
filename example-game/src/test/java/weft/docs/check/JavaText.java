package weft.docs.check;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Java source without its layout and comments, so that a sample can be looked up in a file. */
record JavaText(String tokens) {
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "//[^\\n]*",
              "/\\*(?s:.*?)\\*/",
              "\"\"\"(?s:.*?)(?<!\\\\)\"\"\"",
              "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"",
              "'(?:[^'\\\\\\n]++|\\\\.)*+'",
              "\\p{javaJavaIdentifierPart}+",
              "\\.\\.\\.",
              "\\S"));

  /** Where a sample may leave something out: at an ellipsis or a blank line. */
  private static final Pattern GAP =
      Pattern.compile("(?m)^\\s*// *(?:\\.\\.\\.|…).*$|\\n[ \\t]*\\n");

  private static final String SEPARATOR = "\0";

  static JavaText of(String source) {
    return new JavaText(
        TOKEN
            .matcher(source)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
            .map(token -> SEPARATOR + token.replace("…", "...") + SEPARATOR)
            .collect(Collectors.joining()));
  }

  /** The stretches of a sample between its gaps. */
  static List<JavaText> stretchesOf(String sample) {
    Pattern ellipsis = Pattern.compile(of("...").tokens, Pattern.LITERAL);
    return GAP.splitAsStream(sample)
        .flatMap(paragraph -> ellipsis.splitAsStream(of(paragraph).tokens))
        .filter(tokens -> !tokens.isEmpty())
        .map(JavaText::new)
        .toList();
  }

  /** How many of the stretches, from the first on, occur here in order. */
  int countInOrder(List<JavaText> stretches) {
    int from = 0;
    for (int i = 0; i < stretches.size(); i++) {
      String stretch = stretches.get(i).tokens;
      int at = tokens.indexOf(stretch, from);
      if (at < 0) {
        return i;
      }
      from = at + stretch.length();
    }
    return stretches.size();
  }

  @Override
  public String toString() {
    return tokens.replace(SEPARATOR + SEPARATOR, " ").replace(SEPARATOR, "");
  }
}
