package weft.processor.model;

/**
 * A place in the user's code. Elements do not survive a round, so this says how to find one again.
 *
 * @param method the name of a method or constructor, or empty for the class itself
 * @param overload how many of that name come before it
 * @param parameter the index of a parameter, or of a step of the class's graph, or else -1
 */
public record Site(ClassRef type, String method, int overload, int parameter) {
  public static Site of(ClassRef type) {
    return new Site(type, "", 0, -1);
  }

  public Site atParameter(int index) {
    return new Site(type, method, overload, index);
  }
}
