package weft.processor;

import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Does nothing. The first release had it, so a build may name it after {@code -processor}. */
@SupportedAnnotationTypes({})
public final class GradleNotesProcessor extends AbstractProcessor {
  /** For the compiler. */
  public GradleNotesProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    return false;
  }
}
