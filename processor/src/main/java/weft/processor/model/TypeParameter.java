package weft.processor.model;

import java.util.List;

/**
 * The declaration of a type variable.
 *
 * @param bounds empty for {@code Object}
 * @param ofMethod whether the method declares it, rather than its class
 */
public record TypeParameter(String name, List<Type> bounds, boolean ofMethod) {}
