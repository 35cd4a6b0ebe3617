package weft.processor.model;

import java.util.List;

/**
 * A class or interface.
 *
 * @param simpleNames those of its enclosing classes, outermost first, then its own
 * @param access the narrowest among it and its enclosing classes
 * @param deprecated whether it or an enclosing class is
 * @param generic whether it, or a class that it is an inner class of, has type parameters
 */
public record ClassRef(
    String packageName,
    List<String> simpleNames,
    Access access,
    boolean deprecated,
    boolean generic) {

  /** A public top-level class. */
  public static ClassRef of(String packageName, String simpleName) {
    return new ClassRef(packageName, List.of(simpleName), Access.PUBLIC, false, false);
  }

  public String simpleName() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  public String topLevelName() {
    return simpleNames.get(0);
  }

  /** The name within its package: {@code Outer.Inner}. */
  public String nestedName() {
    return String.join(".", simpleNames);
  }

  public String qualifiedName() {
    return packageName.isEmpty() ? nestedName() : packageName + "." + nestedName();
  }

  /** The name of the class around a nested one. The other components are still this one's. */
  ClassRef outer() {
    List<String> names = simpleNames.subList(0, simpleNames.size() - 1);
    return new ClassRef(packageName, names, access, deprecated, generic);
  }

  public boolean isAccessibleFrom(String usingPackage) {
    return access.allows(packageName, usingPackage);
  }

  /** The class that holds this one's push stubs. */
  public ClassRef tasksClass() {
    return of(packageName, "Tasks_" + String.join("_", simpleNames));
  }

  /** The class that holds this one's graph. */
  public ClassRef graphClass() {
    return of(packageName, "Graph_" + String.join("_", simpleNames));
  }
}
