package weft.profile;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers and names as text, the same in any locale. */
final class Text {
  private Text() {}

  @SuppressWarnings("AnnotateFormatMethod") // The runtime depends on no annotation library for it.
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  static String millis(long nanos) {
    return format("%.3f", nanos / 1e6);
  }

  /** Returns milliseconds to three significant digits, for a sentence. */
  static String roughMillis(long nanos) {
    return BigDecimal.valueOf(nanos, 6)
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Turns what {@link Class#getName} returns into a type as it is written, less its package. */
  static String typeName(String binaryName) {
    if (!binaryName.startsWith("[")) {
      return binaryName.substring(binaryName.lastIndexOf('.') + 1).replaceAll("\\$(?=\\p{L})", ".");
    }
    String element = binaryName.substring(1);
    return switch (element.charAt(0)) {
          case 'Z' -> "boolean";
          case 'B' -> "byte";
          case 'C' -> "char";
          case 'S' -> "short";
          case 'I' -> "int";
          case 'J' -> "long";
          case 'F' -> "float";
          case 'D' -> "double";
          case 'L' -> typeName(element.substring(1, element.length() - 1));
          default -> typeName(element);
        }
        + "[]";
  }

  static String micros(long nanos) {
    return format("%.1f", nanos / 1e3);
  }

  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Spells out what would break a line, steer a terminal or fail to encode. */
  static String printable(String name) {
    StringBuilder out = new StringBuilder();
    for (int point : name.codePoints().toArray()) {
      if (isPrintable(point)) {
        out.appendCodePoint(point);
      } else {
        out.append(format("\\u%04x", point));
      }
    }
    return out.toString();
  }

  private static boolean isPrintable(int point) {
    int type = Character.getType(point);
    boolean endsLine = type == Character.LINE_SEPARATOR || type == Character.PARAGRAPH_SEPARATOR;
    boolean bidi = (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
    boolean breaksXml = type == Character.SURROGATE || point == 0xfffe || point == 0xffff;
    return type != Character.CONTROL && !endsLine && !bidi && !breaksXml;
  }

  /** Returns a JSON string in ASCII that is also safe inside an HTML script element. */
  static String json(String text) {
    StringBuilder out = new StringBuilder(text.length() + 2).append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        out.append('\\').append(c);
      } else if (c < ' ' || c > '~' || c == '<' || c == '>' || c == '&') {
        out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
