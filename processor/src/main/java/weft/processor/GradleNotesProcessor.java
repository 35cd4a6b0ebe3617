package weft.processor;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import weft.processor.model.Mark;
import weft.processor.parse.Notes;
import weft.processor.parse.OwnerReader;
import weft.processor.report.Message;

/**
 * Writes {@link Notes} under Gradle, and does nothing elsewhere.
 *
 * <p>{@link WeftProcessor} is aggregating, because the tasks of a package share their futures, so
 * Gradle deletes all its files before each compilation. This one is isolating, so its files last as
 * long as their classes. Its name sorts first, so it runs before the other claims the annotations.
 */
@AutoService(Processor.class)
public final class GradleNotesProcessor extends AbstractProcessor {
  /** For the compiler. */
  public GradleNotesProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(Mark.TASK.qualifiedName(), Mark.TASK_GRAPH.qualifiedName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    if (Notes.areKept(processingEnv) && !annotations.isEmpty()) {
      for (TypeElement root : ElementFilter.typesIn(environment.getRootElements())) {
        OwnerReader.ownersIn(root).forEach(this::note);
      }
    }
    return false;
  }

  private void note(TypeElement owner) {
    try {
      if (Notes.read(processingEnv, owner).isEmpty()) {
        Notes.write(processingEnv, owner);
      }
    } catch (IOException e) {
      String text =
          Message.CANNOT_WRITE.format(
              "The notes on " + owner.getSimpleName(), String.valueOf(e.getMessage()));
      processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, text, owner);
    }
  }
}
