package weft.processor.model;

/**
 * The annotation that says whether a parameter itself may be null.
 *
 * @param onDeclaration whether it stands on the parameter, rather than on its type
 */
public record NullMark(ClassRef annotation, boolean onDeclaration) {}
