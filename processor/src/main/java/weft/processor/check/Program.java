package weft.processor.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.Indexing;
import weft.processor.model.Owner;
import weft.processor.model.Property;
import weft.processor.model.Type;

/** What the wiring of a graph asks of the classes that the graph names. */
public interface Program {
  /** The tasks of a class, which may have none. */
  Owner owner(ClassRef type);

  /** The graph of a class with {@code @TaskGraph}, or null if it has itself among its steps. */
  @Nullable Graph graph(ClassRef type);

  /** Whether a class with Weft's annotations is part of this compilation. */
  boolean isCompiledNow(ClassRef type);

  /** Whether a mistake in the tasks of a class has been reported. */
  boolean isRefused(ClassRef type);

  /** The fields and the methods without parameters of a class, accessible or not. */
  List<Property> properties(ClassRef type);

  /** Whether Java assigns a value of one type to a variable of another. */
  boolean isAssignable(Type from, Type to);

  /** Whether a type is a subtype of another, with no conversion. Never if either has a variable. */
  boolean isSubtype(Type type, Type of);

  /** How code in a package can go through a value of a type, if it can. */
  @Nullable Indexing indexing(Type type, String packageName);
}
