package weft.processor.model;

/**
 * A field, or a method without parameters, that could supply a parameter of a graph.
 *
 * @param thrown the checked exception that the method declares, or empty
 */
public record Property(Member member, Type type, boolean isStatic, String thrown) {
  public boolean isMethod() {
    return member.use().endsWith("()");
  }

  /** As it is declared: {@code getScore}. */
  public String identifier() {
    return member.use().replace("()", "");
  }

  /** Without a getter's prefix: {@code score}. */
  public String name() {
    String identifier = identifier();
    for (String prefix : new String[] {"get", "is"}) {
      if (isMethod()
          && identifier.length() > prefix.length()
          && identifier.startsWith(prefix)
          && Character.isUpperCase(identifier.charAt(prefix.length()))) {
        return Names.variable(identifier.substring(prefix.length()));
      }
    }
    return identifier;
  }
}
