package weft.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import weft.processor.check.GraphWiring;
import weft.processor.check.Places;
import weft.processor.check.Program;
import weft.processor.model.ClassRef;
import weft.processor.model.Graph;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Indexing;
import weft.processor.model.Owner;
import weft.processor.model.Property;
import weft.processor.model.Step;
import weft.processor.model.Type;
import weft.processor.parse.Classes;
import weft.processor.parse.OwnerReader;
import weft.processor.parse.PropertyReader;
import weft.processor.report.Problem;

/** Wires the graphs of one round, each after the graphs among its steps. */
final class Graphs implements Program {
  private final Compilation compilation;
  private final Classes classes;
  private final OwnerReader owners;
  private final PropertyReader properties;
  private final Places places;
  private final Map<String, Owner> read = new HashMap<>();
  private final Map<String, Graph> wired = new HashMap<>();
  private final Set<String> beingWired = new HashSet<>();

  Graphs(Compilation compilation, Classes classes, OwnerReader owners, Places places) {
    this.compilation = compilation;
    this.classes = classes;
    this.owners = owners;
    this.properties = owners.properties();
    this.places = places;
  }

  /** Whether a later round may still change what a graph is made of. */
  boolean mustWait(ClassRef type, boolean last) {
    return mustWait(type, last, new HashSet<>());
  }

  private boolean mustWait(ClassRef type, boolean last, Set<String> seen) {
    if (last || !seen.add(type.qualifiedName())) {
      return false;
    }
    GraphDeclaration graph = Objects.requireNonNull(owner(type).graph());
    boolean waits = !graph.complete() || awaitsStubs(type);
    for (Type included : graph.include()) {
      waits |= included instanceof Type.Declared declared && awaitsStubs(declared.ref());
    }
    for (Type source : graph.from()) {
      waits |= source instanceof Type.Declared declared && !properties.areSettled(declared.ref());
    }
    for (Step step : graph.steps()) {
      if (!waits && step.type() instanceof Type.Declared declared) {
        Owner owner = owner(declared.ref());
        waits = owner.graph() == null ? awaitsTasks(owner) : mustWait(owner.type(), last, seen);
      }
    }
    return waits;
  }

  private boolean awaitsTasks(Owner owner) {
    return awaitsStubs(owner.type())
        || !properties.isSettled(owner.type())
        || owner.inherited().stream().anyMatch(inherited -> awaitsStubs(inherited.task().type()));
  }

  private boolean awaitsStubs(ClassRef type) {
    return compilation.awaitingStubs.containsKey(type.qualifiedName());
  }

  @Override
  public Owner owner(ClassRef type) {
    return read.computeIfAbsent(
        type.qualifiedName(),
        name ->
            isCompiledNow(type)
                ? owners.read(classes.require(type))
                : owners.readCompiled(classes.require(type)));
  }

  @Override
  public @Nullable Graph graph(ClassRef type) {
    String name = type.qualifiedName();
    if (!wired.containsKey(name) && beingWired.add(name)) {
      // Any other was checked when it was generated.
      List<Problem> problems =
          compilation.awaitingGraph.containsKey(name) ? compilation.problems : new ArrayList<>();
      Graph graph = GraphWiring.wire(owner(type), this, places, problems);
      boolean generated = isCompiledNow(type) || classes.find(type.graphClass()) != null;
      wired.put(name, generated ? graph : graph.refused());
    }
    return wired.get(name);
  }

  @Override
  public boolean isCompiledNow(ClassRef type) {
    return compilation.owners.containsKey(type.qualifiedName());
  }

  @Override
  public boolean isRefused(ClassRef type) {
    return compilation.refused.contains(type.qualifiedName());
  }

  @Override
  public List<Property> properties(ClassRef type) {
    return properties.of(type);
  }

  @Override
  public boolean isAssignable(Type from, Type to) {
    return properties.isAssignable(from, to);
  }

  @Override
  public boolean isSubtype(Type type, Type of) {
    return properties.subtypes().isSubtype(type, of);
  }

  @Override
  public @Nullable Indexing indexing(Type type, String packageName) {
    return properties.indexing(type, packageName);
  }
}
