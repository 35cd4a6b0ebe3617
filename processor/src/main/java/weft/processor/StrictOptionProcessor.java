package weft.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import weft.processor.report.Tag;

/**
 * Accepts {@code -Aweft.strict} in a module that has no task, and does nothing else.
 *
 * <p>javac warns of an option unless a processor that it has run supports it, and it runs {@link
 * WeftProcessor} only for Weft's annotations.
 */
@AutoService(Processor.class)
public final class StrictOptionProcessor extends AbstractProcessor {
  /** For the compiler. */
  public StrictOptionProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return processingEnv.getOptions().containsKey(Tag.STRICT_OPTION) ? Set.of("*") : Set.of();
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(Tag.STRICT_OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    return false;
  }
}
