package weft.processor;

import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Mark;
import weft.processor.parse.Annotations;
import weft.processor.parse.Stage;

/** Generates futures, stubs and graphs, and refuses wrong declarations. The compiler finds it. */
@AutoService(Processor.class)
public final class WeftProcessor extends AbstractProcessor {
  private @Nullable Compilation compilation;

  /** For the compiler. */
  public WeftProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // The markers of generated code are claimed too, or -Xlint:processing would report them.
    Set<String> names = new HashSet<>(Set.of(Annotations.GENERATED, Annotations.STUB));
    for (Mark mark : Mark.values()) {
      names.add(mark.qualifiedName());
    }
    return names;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones fail a build with -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    boolean first = compilation == null;
    if (compilation == null) {
      compilation = new Compilation(processingEnv);
    }
    Stage stage = first ? Stage.FIRST : Stage.LATER;
    Round round =
        new Round(compilation, compilation.patience.isExhausted(environment) ? Stage.FINAL : stage);
    round.discover(environment.getRootElements());
    round.generate();
    // An earlier error would end the rounds, and leave the generated classes unresolved.
    if (environment.processingOver()) {
      round.report();
    }
    return true;
  }
}
