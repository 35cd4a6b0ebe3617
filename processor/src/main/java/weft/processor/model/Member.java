package weft.processor.model;

/**
 * A method, field or constructor that generated code may want to use.
 *
 * @param use how it is written after a dot, such as {@code size()}, or just its name
 * @param packageName the package of the class that declares it
 */
public record Member(String use, Access access, String packageName, boolean deprecated) {
  public boolean isAccessibleFrom(String usingPackage) {
    return access.allows(packageName, usingPackage);
  }
}
