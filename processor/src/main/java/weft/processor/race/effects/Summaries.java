package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Code;

/** Summarises methods on demand, once for each way in which they are called, within a budget. */
public final class Summaries {
  /** The steps that one question may take, beyond what earlier ones have worked out. */
  private static final int BUDGET = 3_000_000;

  /** Calls that are nested deeper are not followed. */
  private static final int MOST_NESTED_CALLS = 48;

  /** Unwinds the whole analysis. Summaries that were complete by then are kept. */
  private static final class BudgetSpent extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  final ClassPath classes;
  final Kinds kinds;

  /** Stands for the object that has the static fields. */
  final Value statics = Value.at(Place.newStatics(), null);

  private final List<Place> parameters = new ArrayList<>();
  private final Map<Code, Map<List<Argument>, Optional<Summary>>> known = new HashMap<>();
  private final Set<Code> underWay = new HashSet<>();
  private final int budget;
  private long steps;

  public Summaries(ClassPath classes) {
    this(classes, BUDGET);
  }

  Summaries(ClassPath classes, int budget) {
    this.classes = classes;
    this.kinds = new Kinds(classes);
    this.budget = budget;
  }

  /**
   * What a method may do, or null if that cannot be told.
   *
   * @param arguments one for its receiver, if it has one, and one for each parameter
   */
  public @Nullable List<Effect> effectsOf(Code method, List<Argument> arguments) {
    steps = 0;
    try {
      Summary summary = of(method, arguments);
      return summary == null ? null : summary.effects();
    } catch (BudgetSpent | StackOverflowError | LinkageError e) {
      underWay.clear();
      return null;
    }
  }

  /** Null if the call is not to be followed: it is recursive, say, or its code makes no sense. */
  @Nullable Summary of(Code method, List<Argument> arguments) {
    Map<List<Argument>, Optional<Summary>> ofMethod =
        known.computeIfAbsent(method, key -> new HashMap<>());
    Optional<Summary> summary = ofMethod.get(arguments);
    if (summary == null) {
      if (!method.hasBody() || underWay.size() == MOST_NESTED_CALLS || !underWay.add(method)) {
        return null;
      }
      summary = analyse(method, arguments);
      underWay.remove(method);
      ofMethod.put(arguments, summary);
    }
    return summary.orElse(null);
  }

  private Optional<Summary> analyse(Code method, List<Argument> arguments) {
    try {
      return Optional.ofNullable(new MethodAnalysis(this, method).run(arguments));
    } catch (BudgetSpent e) {
      throw e;
    } catch (AnalyzerException | RuntimeException e) {
      // Nothing has verified a library's code, and ASM answers bad code with any exception.
      return Optional.empty();
    }
  }

  Place parameter(int index) {
    while (parameters.size() <= index) {
      parameters.add(Place.newParameter(parameters.size()));
    }
    return parameters.get(index);
  }

  /** Counts work, and ends the analysis when there has been too much. */
  void spend(int cost) {
    steps += cost;
    if (steps > budget) {
      throw new BudgetSpent();
    }
  }
}
