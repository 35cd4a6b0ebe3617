package weft.processor.model;

/**
 * A method, field or constructor that generated code may want to use.
 *
 * @param use how it is written after a dot, such as {@code size()}, or just its name
 * @param packageName the package of the class that declares it
 * @param unchecked whether it may be inherited from a raw type, so that a call of it is unchecked
 */
public record Member(
    String use, Access access, String packageName, boolean deprecated, boolean unchecked) {
  /** A member that all can use with no warning. */
  public static Member open(String use) {
    return new Member(use, Access.PUBLIC, "", false, false);
  }

  public Member asUnchecked() {
    return new Member(use, access, packageName, deprecated, true);
  }

  public boolean isAccessibleFrom(String usingPackage) {
    return access.allows(packageName, usingPackage);
  }
}
