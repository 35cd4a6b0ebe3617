package weft.processor.model;

/**
 * A {@code Future_X} of one package.
 *
 * @param site the first mention of the payload
 */
public record FutureClass(ClassRef type, Payload payload, Site site) {}
