package weft.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import weft.processor.check.ClassNames;
import weft.processor.check.OwnerCheck;
import weft.processor.model.ClassRef;
import weft.processor.model.FutureClass;
import weft.processor.model.Graph;
import weft.processor.model.Link;
import weft.processor.model.Owner;
import weft.processor.model.Payload;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.parse.Classes;
import weft.processor.parse.OwnerReader;
import weft.processor.parse.Stage;
import weft.processor.report.Message;
import weft.processor.report.Problem;
import weft.processor.write.Destination;
import weft.processor.write.FutureWriter;
import weft.processor.write.GraphWriter;
import weft.processor.write.TasksWriter;

/**
 * One round: reads the classes that are waiting, checks those whose types are all resolved, and
 * writes their code. The others wait for a later round.
 */
final class Round implements ClassNames.Existing {
  private final Compilation compilation;
  private final Classes classes;
  private final OwnerReader reader;
  private final Printer printer;
  private final boolean last;
  private boolean wrote;
  private final Map<String, Destination> destinations = new HashMap<>();
  private final Map<String, List<ClassNames.Mention>> mentions = new TreeMap<>();

  Round(Compilation compilation, Stage stage) {
    this.last = stage == Stage.FINAL;
    this.compilation = compilation;
    this.classes = new Classes(compilation.environment.getElementUtils(), compilation.modules);
    this.reader = new OwnerReader(compilation.environment, classes, stage);
    this.printer = new Printer(compilation.environment, classes);
  }

  /** Takes in the classes that are new in this round. */
  void discover(Set<? extends Element> roots) {
    Set<TypeElement> types = ElementFilter.typesIn(roots);
    Set<String> inTwoModules = new HashSet<>();
    for (TypeElement type : types) {
      ClassRef ref = classes.ref(type);
      compilation.output.addInput(ref, Classes.isGenerated(type));
      ModuleElement module = compilation.environment.getElementUtils().getModuleOf(type);
      ModuleElement other =
          module == null ? null : compilation.modules.put(ref.packageName(), module);
      if (other != null
          && module != null
          && !other.getQualifiedName().contentEquals(module.getQualifiedName())) {
        inTwoModules.add(ref.packageName());
      }
    }
    for (TypeElement type : types) {
      List<TypeElement> owners = Classes.isGenerated(type) ? List.of() : OwnerReader.ownersIn(type);
      if (owners.isEmpty()) {
        continue;
      }
      ClassRef ref = classes.ref(type);
      if (inTwoModules.contains(ref.packageName())) {
        printer.print(Message.SHARED_PACKAGE.at(Site.of(ref), ref.packageName()), type);
      } else if (classes.find(ref) == null) {
        printer.print(Message.COMPACT_SOURCE.at(Site.of(ref), ref.simpleName()), type);
      } else {
        for (TypeElement owner : owners) {
          compilation.awaitingStubs.put(classes.ref(owner).qualifiedName(), classes.ref(owner));
        }
      }
    }
  }

  /** Returns the valid graphs that it wrote. */
  List<Graph> generate() {
    List<Owner> owners = checkOwners();
    List<Graph> graphs = wireGraphs();
    mentions.forEach(this::writeFutures);
    for (Owner owner : owners) {
      ClassRef type = owner.type().tasksClass();
      if (!owner.tasks().isEmpty() && claim(type, owner.type())) {
        boolean valid =
            !compilation.refused.contains(owner.type().qualifiedName()) && hasAllFutures(type);
        write(type, TasksWriter.write(owner, valid, destination(type)), Site.of(owner.type()));
      }
    }
    for (Graph graph : graphs) {
      ClassRef type = graph.owner().graphClass();
      if (claim(type, graph.owner())) {
        boolean valid = graph.valid() && hasAllFutures(type);
        write(type, GraphWriter.write(graph, valid, destination(type)), Site.of(graph.owner()));
      }
    }
    List<ClassRef> waiting = new ArrayList<>(compilation.awaitingStubs.values());
    waiting.addAll(compilation.awaitingGraph.values());
    if (!wrote && !waiting.isEmpty()) {
      compilation.patience.askForAnotherRound(waiting.get(0), classes.find(waiting.get(0)));
    }
    return graphs.stream().filter(Graph::valid).toList();
  }

  private boolean hasAllFutures(ClassRef type) {
    return compilation.classNames(type.packageName()).hasAllFutures();
  }

  void report() {
    for (ClassRef type : compilation.abandoned.values()) {
      // The compiler no longer has an error of its own for it.
      if (read(type).isResolved()) {
        printer.print(Message.LATE_TYPE.at(Site.of(type), type.nestedName()));
      }
    }
    for (Problem problem : compilation.problems) {
      printer.print(problem);
    }
  }

  /** Returns the classes whose stubs can be written now. */
  private List<Owner> checkOwners() {
    List<Owner> ready = new ArrayList<>();
    for (ClassRef type : List.copyOf(compilation.awaitingStubs.values())) {
      Owner owner = read(type);
      String name = type.qualifiedName();
      if (owner.graph() != null) {
        compilation.awaitingGraph.put(name, type);
      }
      if (last && !owner.isResolved()) {
        compilation.abandoned.put(name, type);
      }
      // Even while the class waits: what it waits for may be one of its own futures.
      for (Task task : owner.tasks()) {
        for (Payload payload : task.futurePayloads()) {
          mention(payload, task.method().site());
        }
      }
      if (owner.complete() || last) {
        compilation.awaitingStubs.remove(name);
        ready.add(owner);
        // The compiler reports what is still unresolved. The signatures spare the callers more
        // errors.
        if (!owner.complete()
            || !hasRecentJava(type)
            || !OwnerCheck.check(owner, printer, compilation.problems)) {
          compilation.refused.add(name);
        }
      }
    }
    return ready;
  }

  /** Reports an old source level at the first class, and at no other. */
  private boolean hasRecentJava(ClassRef type) {
    SourceVersion version = compilation.environment.getSourceVersion();
    boolean recent = version.compareTo(SourceVersion.RELEASE_17) >= 0;
    if (!recent && compilation.refused.isEmpty()) {
      compilation.problems.add(
          Message.OLD_SOURCE.at(
              Site.of(type), type.nestedName(), version.name().substring("RELEASE_".length())));
    }
    return recent;
  }

  private List<Graph> wireGraphs() {
    Graphs wiring = new Graphs(compilation, classes, reader, printer);
    List<Graph> graphs = new ArrayList<>();
    for (ClassRef type : compilation.awaitingGraph.values()) {
      if (wiring.mustWait(type, last)) {
        continue;
      }
      if (!wiring.owner(type).isResolved()) {
        compilation.abandoned.put(type.qualifiedName(), type);
      }
      Graph graph = Objects.requireNonNull(wiring.graph(type));
      graphs.add(graph);
      for (Link future : GraphWriter.futuresNamedBy(graph)) {
        mention(future.payload(), Site.of(type));
      }
    }
    graphs.forEach(graph -> compilation.awaitingGraph.remove(graph.owner().qualifiedName()));
    return graphs;
  }

  private Owner read(ClassRef type) {
    Owner owner = reader.read(classes.require(type));
    compilation.owners.put(type.qualifiedName(), owner);
    return owner;
  }

  private void mention(Payload payload, Site site) {
    mentions
        .computeIfAbsent(site.type().packageName(), name -> new ArrayList<>())
        .add(new ClassNames.Mention(payload, site));
  }

  private void writeFutures(String packageName, List<ClassNames.Mention> inPackage) {
    for (FutureClass future :
        compilation.classNames(packageName).nameFutures(inPackage, last, this)) {
      write(future.type(), FutureWriter.write(future, destination(future.type())), future.site());
    }
  }

  private boolean claim(ClassRef type, ClassRef owner) {
    return compilation
        .classNames(type.packageName())
        .claim(type, owner.nestedName(), Site.of(owner), this);
  }

  private void write(ClassRef type, String source, Site site) {
    wrote = true;
    compilation.output.write(type, source, site, classes.find(site.type()));
  }

  private Destination destination(ClassRef type) {
    return destinations.computeIfAbsent(type.packageName(), this::newDestination);
  }

  private Destination newDestination(String packageName) {
    ModuleElement module = compilation.modules.get(packageName);
    Map<String, Boolean> known = new HashMap<>();
    return new Destination(
        packageName,
        compilation.classNames(packageName),
        module != null && !module.isUnnamed(),
        name ->
            known.computeIfAbsent(
                name, key -> classes.find(ClassRef.of(packageName, key)) != null));
  }

  @Override
  public @Nullable String handWritten(ClassRef type) {
    TypeElement existing = classes.find(type);
    return existing == null || Classes.isGenerated(existing)
        ? compilation.output.handWrittenLike(type)
        : type.simpleName();
  }

  @Override
  public @Nullable String payloadOf(ClassRef type) {
    TypeElement existing = classes.find(type);
    return existing == null || !Classes.isGenerated(existing) || compilation.output.isLeftOver(type)
        ? null
        : reader.payloadOf(existing);
  }
}
