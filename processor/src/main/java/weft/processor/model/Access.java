package weft.processor.model;

/** Who may use a class or a member, from the narrowest to the widest. */
public enum Access {
  PRIVATE,
  PACKAGE,
  PROTECTED,
  PUBLIC;

  /** Whether generated code, which extends no class of the user's, may use it from a package. */
  public boolean allows(String declaringPackage, String usingPackage) {
    return this == PUBLIC || (this != PRIVATE && declaringPackage.equals(usingPackage));
  }
}
