package weft.processor.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** The identifiers of one scope, and the spelling rules for new ones. No rule heeds the locale. */
public final class Names {
  private final Set<String> taken;
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  public Names(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  /** Takes a name, with a number after it if it is a keyword or taken already. */
  public String claim(String wish) {
    String name = wish;
    while (SourceVersion.isKeyword(name) || !taken.add(name)) {
      int suffix = lastSuffix.getOrDefault(wish, 1) + 1;
      lastSuffix.put(wish, suffix);
      name = wish + suffix;
    }
    return name;
  }

  /** Whether a variable can have a name. */
  public static boolean isIdentifier(String name) {
    return SourceVersion.isIdentifier(name) && !SourceVersion.isKeyword(name);
  }

  /** {@code sort} gives {@code Sort}. */
  public static String capitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** {@code GameRendered} gives {@code gameRendered}; {@code UIState}, {@code uiState}. */
  public static String variable(String typeName) {
    StringBuilder name = new StringBuilder();
    for (String word : typeName.split("_", -1)) {
      name.append(word.isEmpty() ? "" : capitalize(word));
    }
    int end = 0;
    while (end < name.length() && Character.isUpperCase(name.charAt(end))) {
      end++;
    }
    if (end > 1 && end < name.length() && Character.isLowerCase(name.charAt(end))) {
      end--;
    }
    String variable = name.substring(0, end).toLowerCase(Locale.ROOT) + name.substring(end);
    return SourceVersion.isIdentifier(variable) ? variable : "value";
  }

  /** {@code DRAW_ENTITIES} gives {@code DrawEntities}. */
  public static String ofConstant(String constant) {
    return capitalize(variable(constant.toLowerCase(Locale.ROOT)));
  }

  /** {@code drawEntities} gives {@code DRAW_ENTITIES}. */
  public static String constant(String name) {
    StringBuilder words = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (i > 0
          && Character.isUpperCase(name.charAt(i))
          && Character.isLowerCase(name.charAt(i - 1))) {
        words.append('_');
      }
      words.append(name.charAt(i));
    }
    return words.toString().toUpperCase(Locale.ROOT);
  }
}
