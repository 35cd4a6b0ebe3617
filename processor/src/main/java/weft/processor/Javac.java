package weft.processor;

import java.lang.reflect.Field;
import javax.annotation.processing.ProcessingEnvironment;
import org.jspecify.annotations.Nullable;

/** Finds javac behind the environment that a processor is given. */
final class Javac {
  private Javac() {}

  /**
   * javac's own environment, which {@code JavacTask.instance} and {@code Trees.instance} demand; or
   * null under another compiler. A build tool that watches what a processor writes, as Gradle does,
   * gives it a wrapper, which has the environment in a field.
   *
   * <p>IntelliJ's own build gives a proxy, which is left wrapped on purpose. That build saves the
   * class files only after javac has ended, so those who watch javac would find none, or old ones.
   */
  static @Nullable ProcessingEnvironment unwrap(ProcessingEnvironment environment) {
    if (environment.getClass().getName().startsWith("com.sun.tools.javac.")) {
      return environment;
    }
    for (Class<?> type = environment.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getType() == ProcessingEnvironment.class && field.trySetAccessible()) {
          try {
            return field.get(environment) instanceof ProcessingEnvironment inner
                ? unwrap(inner)
                : null;
          } catch (IllegalAccessException e) {
            throw new LinkageError("The field was made accessible.", e);
          }
        }
      }
    }
    return null;
  }
}
