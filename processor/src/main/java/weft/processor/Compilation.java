package weft.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import weft.processor.check.ClassNames;
import weft.processor.model.ClassRef;
import weft.processor.model.Owner;
import weft.processor.report.Problem;

/** What the processor remembers from round to round. Classes go by their qualified names. */
final class Compilation {
  final ProcessingEnvironment environment;
  final List<Problem> problems = new ArrayList<>();
  final Output output;
  final Patience patience;

  /** The module of each package that is being compiled. */
  final Map<String, ModuleElement> modules = new HashMap<>();

  /** The classes with Weft's annotations, as they were last read. */
  final Map<String, Owner> owners = new HashMap<>();

  /** Those whose stubs are still to be written. Sorted, so the order of the files has no effect. */
  final Map<String, ClassRef> awaitingStubs = new TreeMap<>();

  /** Those whose graph is still to be written. */
  final Map<String, ClassRef> awaitingGraph = new TreeMap<>();

  /** Those with an error in a task. */
  final Set<String> refused = new HashSet<>();

  /** Those that were generated without a type that never came. */
  final Map<String, ClassRef> abandoned = new TreeMap<>();

  private final Map<String, ClassNames> classNames = new HashMap<>();

  Compilation(ProcessingEnvironment environment) {
    this.environment = environment;
    this.patience = new Patience(environment);
    this.output = new Output(environment.getFiler(), problems);
  }

  ClassNames classNames(String packageName) {
    return classNames.computeIfAbsent(packageName, name -> new ClassNames(name, problems));
  }
}
