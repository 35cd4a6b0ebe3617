package weft.processor.write;

import java.util.function.Predicate;
import weft.processor.model.FutureNames;

/**
 * The package that a class is generated into.
 *
 * @param inNamedModule whether a module might export it
 * @param hasClass whether it has a class of a simple name, which would hide that of java.lang
 */
public record Destination(
    String packageName, FutureNames futures, boolean inNamedModule, Predicate<String> hasClass) {}
