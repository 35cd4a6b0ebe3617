package weft.processor.write;

/** Makes the user's words safe where generated code puts them. */
final class Escapes {
  private static final int DELETE = 127;

  private Escapes() {}

  /** Source text in ASCII, which means the same in every encoding. */
  static String ascii(String source) {
    StringBuilder text = null;
    int copied = 0;
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c >= DELETE) {
        text = text == null ? new StringBuilder() : text;
        text.append(source, copied, i).append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        copied = i + 1;
      }
    }
    return text == null ? source : text.append(source, copied, source.length()).toString();
  }

  /** Text that can neither end a Javadoc comment nor be taken for markup or an escape. */
  static String javadoc(String words) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < words.length(); i++) {
      char c = words.charAt(i);
      switch (c) {
        case '<' -> text.append("&lt;");
        case '>' -> text.append("&gt;");
        case '&' -> text.append("&amp;");
        case '*', '@', '\\', '{', '}' -> text.append("&#").append((int) c).append(';');
        default -> text.append(Character.isISOControl(c) ? ' ' : c);
      }
    }
    return text.toString();
  }

  /** A quoted string of the DOT language. */
  static String dot(String words) {
    return '"'
        + words.replaceAll("\\p{Cntrl}", " ").replace("\\", "\\\\").replace("\"", "\\\"")
        + '"';
  }

  /** The inside of a text block. */
  static String textBlock(String lines) {
    return lines.replace("\\", "\\\\").replace("\"\"", "\"\\\"");
  }
}
