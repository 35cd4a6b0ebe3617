package weft.processor;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Graph;
import weft.processor.model.Mark;
import weft.processor.model.Owner;
import weft.processor.parse.Annotations;
import weft.processor.parse.Classes;
import weft.processor.parse.Stage;
import weft.processor.race.BodyCheck;
import weft.processor.report.Problem;
import weft.processor.report.Tag;
import weft.processor.wiring.SwappedArguments;

/** Generates futures, stubs and graphs, and refuses wrong declarations. The compiler finds it. */
@AutoService(Processor.class)
public final class WeftProcessor extends AbstractProcessor {
  private final List<Graph> graphs = new ArrayList<>();
  private final Set<String> roots = new HashSet<>();
  private @Nullable Compilation compilation;

  /** For the compiler. */
  public WeftProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    ProcessingEnvironment javac = Javac.unwrap(environment);
    if (javac != null) {
      DetailsKeeper.attachTo(javac);
      SwappedArguments.attachTo(javac);
    }
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // The markers of generated code are claimed too, or -Xlint:processing would report them.
    Set<String> names =
        new HashSet<>(Set.of(Annotations.GENERATED, Annotations.STUB, Annotations.DECLARED));
    for (Mark mark : Mark.values()) {
      names.add(mark.qualifiedName());
    }
    return names;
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
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones fail a build with -Xlint:all -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    if (compilation == null) {
      compilation = new Compilation(processingEnv);
    }
    Stage stage = compilation.patience.begin(environment);
    Round round = new Round(compilation, stage);
    round.discover(environment.getRootElements());
    for (TypeElement root : ElementFilter.typesIn(environment.getRootElements())) {
      roots.add(root.getQualifiedName().toString());
    }
    graphs.addAll(round.generate());
    // An earlier error would end the rounds, and leave the generated classes unresolved.
    if (environment.processingOver()) {
      checkBodiesLater(compilation);
      round.report();
    }
    return stage != Stage.FIRST || !Claims.wouldStopLombok(environment, processingEnv);
  }

  /**
   * Only javac says when the class files are written. With another compiler, nothing is checked.
   */
  private void checkBodiesLater(Compilation compilation) {
    ProcessingEnvironment javac = Javac.unwrap(processingEnv);
    // kapt uses javac only to run processors.
    if (javac == null
        || processingEnv.getOptions().containsKey("kapt.kotlin.generated")
        || compilation.owners.isEmpty()) {
      return;
    }
    List<Owner> owners = List.copyOf(new TreeMap<>(compilation.owners).values());
    Classes classes = new Classes(javac.getElementUtils(), compilation.modules);
    List<TypeElement> types = owners.stream().map(owner -> classes.require(owner.type())).toList();
    // That batches share a payload is a guess, which the bodies may replace with a finding.
    List<Problem> guesses =
        compilation.problems.stream().filter(each -> each.tag() == Tag.SHARED_PAYLOAD).toList();
    compilation.problems.removeAll(guesses);
    BodyCheck.attachTo(javac, Set.copyOf(roots), types, owners, graphs, guesses);
  }
}
