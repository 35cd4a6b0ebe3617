package weft.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import weft.processor.parse.Classes;
import weft.processor.report.Tag;

/**
 * Spares a build two warnings of javac's that {@link WeftProcessor} cannot, as it is run only for
 * Weft's annotations and can claim no others.
 *
 * <ul>
 *   <li>That no processor took {@code -Aweft.strict}, in a module that has no task.
 *   <li>That none claimed a {@code @Nullable} which a graph repeats from another module's task.
 * </ul>
 */
@AutoService(Processor.class)
public final class LintProcessor extends AbstractProcessor {
  /** For the compiler. */
  public LintProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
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
  @SuppressWarnings("DoNotClaimAnnotations") // Only those of a round with none but Weft's classes.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    // A claim keeps later processors from starting, so there is none without need.
    return annotations.stream().anyMatch(LintProcessor::isOfALibrary)
        && environment.getRootElements().stream()
            .allMatch(root -> root instanceof TypeElement type && Classes.isGenerated(type));
  }

  private static boolean isOfALibrary(TypeElement annotation) {
    String name = annotation.getQualifiedName().toString();
    return !name.startsWith("java.") && !name.startsWith("weft.");
  }
}
