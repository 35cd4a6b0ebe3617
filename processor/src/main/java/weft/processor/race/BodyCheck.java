package weft.processor.race;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.Owner;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.rules.Finding;
import weft.processor.race.rules.Names;
import weft.processor.race.rules.Rules;
import weft.processor.report.Problem;
import weft.processor.report.Tag;

/**
 * Waits until javac has written every class file, then checks the tasks and prints the findings.
 *
 * <p>The processor adds this listener, and not the plugin: Gradle loads the two in different class
 * loaders, so one cannot hand the other its tasks.
 */
public final class BodyCheck implements TaskListener {
  private final ProcessingEnvironment javac;
  private final Set<String> roots;
  private final List<Owner> owners;
  private final List<Graph> graphs;
  private final List<Problem> guesses;
  private final Sources sources;
  private final LooseClasses loose;

  /** Top-level and member classes, by their internal names. */
  private final Set<String> analysed = new HashSet<>();

  private final Set<String> generated = new HashSet<>();
  private final Map<String, Path> besideSources = new HashMap<>();

  private BodyCheck(
      ProcessingEnvironment javac,
      Set<String> roots,
      List<Owner> owners,
      List<Graph> graphs,
      List<Problem> guesses) {
    this.javac = javac;
    this.roots = roots;
    this.owners = owners;
    this.graphs = graphs;
    this.guesses = guesses;
    this.sources = new Sources(javac);
    this.loose = new LooseClasses(javac);
  }

  /**
   * Starts to watch javac, in the last round of processing.
   *
   * @param javac its own environment, not a build tool's wrapper
   * @param roots the qualified names of the classes that javac was given, or that were generated
   * @param guesses warnings that were made without the bodies: each is printed at the end, unless a
   *     finding says the same of its parameter
   */
  public static void attachTo(
      ProcessingEnvironment javac,
      Set<String> roots,
      List<TypeElement> types,
      List<Owner> owners,
      List<Graph> graphs,
      List<Problem> guesses) {
    BodyCheck check = new BodyCheck(javac, roots, owners, graphs, guesses);
    types.forEach(type -> check.sources.keep(check.nameOf(type), type));
    JavacTask.instance(javac).addTaskListener(check);
  }

  @Override
  public void started(TaskEvent event) {
    TypeElement type = event.getTypeElement();
    // What javac finds on the source path is analysed too, but -implicit:none does not write it.
    if (event.getKind() == TaskEvent.Kind.ANALYZE
        && type != null
        && roots.contains(type.getQualifiedName().toString())) {
      analysed.add(nameOf(type));
    }
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.GENERATE) {
      String name = nameOf(event.getTypeElement());
      generated.add(name);
      Path file = loose.fileOf(event);
      if (file != null) {
        besideSources.put(name, file);
      }
    } else if (event.getKind() == TaskEvent.Kind.COMPILATION) {
      check();
    }
  }

  private String nameOf(TypeElement type) {
    return javac.getElementUtils().getBinaryName(type).toString().replace('.', '/');
  }

  private void check() {
    CompiledClasses compiled = new CompiledClasses(javac, besideSources);
    List<Problem> unanswered = new ArrayList<>(guesses);
    if (!generated.isEmpty() && generated.containsAll(analysed)) {
      for (Finding finding : Rules.check(new ClassPath(compiled), owners, graphs)) {
        unanswered.removeIf(guess -> guess.site().equals(finding.about()));
        Diagnostic.Kind kind = finding.tag().kind(Tag.isStrict(javac.getOptions()));
        sources.print(kind, finding);
        compileAgain(finding.owner(), kind, compiled);
      }
    } else {
      // An error stopped javac, so some class files are old or missing. Those that it did write
      // must not pass for checked ones in the next build.
      owners.stream()
          .map(owner -> Names.internal(owner.type()))
          .filter(generated::contains)
          .forEach(compiled::delete);
    }
    for (Problem guess : unanswered) {
      if (!isOfTaskThatMayRace(guess)) {
        sources.print(Diagnostic.Kind.WARNING, guess.text(), guess.site());
        compileAgain(guess.site().type(), Diagnostic.Kind.WARNING, compiled);
      }
    }
  }

  /** Or to suppress a finding would bring back the warning that it had replaced. */
  private boolean isOfTaskThatMayRace(Problem guess) {
    return owners.stream()
        .flatMap(owner -> owner.tasks().stream())
        .filter(task -> task.method().suppressed().contains(Tag.RACE.label()))
        .anyMatch(task -> task.method().site().equals(guess.site().atParameter(-1)));
  }

  /** The class file is written by now, so a build tool would find nothing to do next time. */
  private void compileAgain(ClassRef type, Diagnostic.Kind kind, CompiledClasses compiled) {
    String owner = Names.internal(type);
    if (kind == Diagnostic.Kind.ERROR) {
      compiled.delete(owner);
    } else {
      // Under -Werror, which no processor can see, the build has failed. If not, it needs the file.
      sources.lastModified(owner).ifPresent(time -> compiled.makeOlderThan(owner, time));
    }
  }
}
