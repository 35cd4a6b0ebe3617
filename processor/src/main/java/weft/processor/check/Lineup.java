package weft.processor.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Owner;
import weft.processor.model.Step;
import weft.processor.model.Task;
import weft.processor.model.Type;

/** What a graph is made of, as declared: its own tasks, those it includes, and its steps. */
final class Lineup {
  /**
   * What one step brings.
   *
   * @param tasks those of a plain class
   * @param graph that of a class with {@code @TaskGraph}
   */
  record Entry(Step step, List<Task> tasks, @Nullable Graph graph) {}

  private final Program program;
  private final Set<String> listed = new HashSet<>();
  private final Map<String, Owner> owners = new LinkedHashMap<>();
  private final List<Task> tasks = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();

  Lineup(Owner owner, Program program) {
    this.program = program;
    GraphDeclaration declaration = Objects.requireNonNull(owner.graph());
    listed.add(owner.type().qualifiedName());
    declaration.parts().forEach(part -> listed.add(part.text(true)));
    use(owner.type());
    for (Type included : declaration.include()) {
      if (included instanceof Type.Declared declared) {
        use(declared.ref());
      }
    }
    owners.values().forEach(member -> tasks.addAll(tasksOf(member)));
    for (Step step : declaration.steps()) {
      if (step.type() instanceof Type.Declared declared) {
        entries.add(entry(step, declared.ref()));
      }
    }
  }

  private Entry entry(Step step, ClassRef type) {
    if (program.owner(type).graph() != null) {
      return new Entry(step, List.of(), program.graph(type));
    }
    Owner owner = use(type);
    List<Task> brought = new ArrayList<>();
    for (Owner.Inherited inherited : owner.inherited()) {
      for (Task task : use(inherited.task().type()).tasks()) {
        if (task.method().site().equals(inherited.task())) {
          brought.add(task.inheritedBy(type, inherited.typeArguments()));
        }
      }
    }
    brought.addAll(tasksOf(owner));
    return new Entry(step, brought, null);
  }

  /** Those of a class, less each whose static twin the graph has already. */
  private List<Task> tasksOf(Owner member) {
    List<Task> own = new ArrayList<>();
    for (Task task : member.tasks()) {
      ClassRef twinOwner = task.twinOwner();
      if (twinOwner == null || !listed.contains(twinOwner.qualifiedName())) {
        own.add(task);
      }
    }
    return own;
  }

  private Owner use(ClassRef type) {
    return owners.computeIfAbsent(type.qualifiedName(), name -> program.owner(type));
  }

  /** The classes that declare the graph's tasks, less those of the graphs among its steps. */
  List<Owner> owners() {
    return List.copyOf(owners.values());
  }

  /** Its own tasks and those that it includes. */
  List<Task> tasks() {
    return tasks;
  }

  List<Entry> entries() {
    return entries;
  }

  /** False if a mistake in a part has been reported, so that more would only be noise. */
  boolean isSound() {
    for (Entry entry : entries) {
      Graph graph = entry.graph();
      if (graph != null && !graph.valid() && program.isCompiledNow(graph.owner())) {
        return false;
      }
    }
    return owners.values().stream().noneMatch(owner -> program.isRefused(owner.type()));
  }
}
