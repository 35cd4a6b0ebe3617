package weft.processor.parse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.GraphDeclaration;
import weft.processor.model.Mark;
import weft.processor.model.Names;
import weft.processor.model.Owner;
import weft.processor.model.Payload;
import weft.processor.model.Site;
import weft.processor.model.Step;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.report.Tag;

/** Reads the classes that bear Weft's annotations. Good for one round. */
public final class OwnerReader {
  private final ProcessingEnvironment environment;
  private final Elements elements;
  private final Classes classes;
  private final Members members;

  /** A method or constructor. */
  private record Declaration(ExecutableElement element, Site site, boolean overloaded) {
    boolean isTask() {
      return element.getKind() == ElementKind.METHOD
          && Annotations.marks(element).containsKey(Mark.TASK);
    }
  }

  public OwnerReader(ProcessingEnvironment environment, Classes classes, Stage stage) {
    this.elements = environment.getElementUtils();
    this.environment = environment;
    this.classes = classes;
    this.members = new Members(environment, classes, stage);
  }

  /** A reader that shares what this one knows of members. */
  public PropertyReader properties() {
    return new PropertyReader(environment, classes, members);
  }

  /** Those among a class and the classes in it that bear Weft's annotations. */
  public static List<TypeElement> ownersIn(TypeElement type) {
    List<TypeElement> owners = new ArrayList<>();
    if (isOwner(type)) {
      owners.add(type);
    }
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      owners.addAll(ownersIn(nested));
    }
    return owners;
  }

  static boolean isOwner(TypeElement type) {
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement executable && firstMarked(executable) != null) {
        return true;
      }
    }
    return !Annotations.marks(type).isEmpty();
  }

  /** The method itself or its first parameter with an annotation of Weft's, if there is one. */
  private static @Nullable Element firstMarked(ExecutableElement executable) {
    if (!Annotations.marks(executable).isEmpty()) {
      return executable;
    }
    for (Element parameter : executable.getParameters()) {
      if (!Annotations.marks(parameter).isEmpty()) {
        return parameter;
      }
    }
    return null;
  }

  /** Reads a class of this compilation. */
  public Owner read(TypeElement type) {
    List<Task> tasks = new ArrayList<>();
    List<Owner.Stray> strays = new ArrayList<>();
    List<Owner.Surplus> surpluses = new ArrayList<>();
    Inheritance inheritance = new Inheritance(environment, classes, type);
    boolean complete = !members.awaitsLombok(type);
    for (Declaration declaration : declarations(type, Kotlin::sourceName)) {
      if (declaration.isTask()) {
        TaskReader reader = reader(declaration);
        tasks.add(reader.read(SourceDetails.of(declaration.element()), declaration.overloaded()));
        complete &= reader.isComplete();
      } else {
        Owner.Stray stray = stray(declaration);
        ExecutableElement method = declaration.element();
        // An override may repeat the annotations of the task whose stub calls it.
        ExecutableElement task = stray == null ? null : inheritance.overriddenBy(method);
        if (task != null) {
          Owner.Surplus surplus = inheritance.surplus(method, declaration.site(), task);
          if (surplus != null && !Annotations.suppresses(method, Tag.IGNORED_DECLARATION)) {
            surpluses.add(surplus);
          }
        } else if (stray != null && inheritance.isResolved() && !repeatsConstructor(method, type)) {
          strays.add(stray);
        }
      }
    }
    return new Owner(
        classes.ref(type),
        withPlans(tasks, name -> true),
        inheritance.inherited(),
        List.copyOf(surpluses),
        List.copyOf(strays),
        graph(type),
        complete,
        SourceDetails.hasSource(type));
  }

  /**
   * Reads a class that was compiled earlier. A class file need not keep the names of parameters or
   * the order of methods, so those come from its stubs. It is incomplete if a stub is missing.
   */
  public Owner readCompiled(TypeElement type) {
    ClassRef ref = classes.ref(type);
    Map<String, CompiledStub> stubs = CompiledStub.bySignature(classes, ref.tasksClass());
    Map<Integer, Task> tasks = new TreeMap<>();
    Set<String> methods = CompiledStub.methodsOf(classes, ref.tasksClass());
    boolean complete = true;
    for (Declaration declaration : declarations(type, method -> nameInStubs(method, methods))) {
      if (declaration.isTask()) {
        TaskReader reader = reader(declaration);
        SourceDetails details = SourceDetails.of(declaration.element());
        Task unnamed = reader.read(details, declaration.overloaded());
        CompiledStub stub = stubs.get(unnamed.stubSignature(true));
        if (stub == null || !reader.isComplete()) {
          complete = false;
        } else {
          tasks.put(
              stub.index(), reader.read(stub.rename(unnamed, details), declaration.overloaded()));
        }
      }
    }
    return new Owner(
        ref,
        withPlans(tasks.values(), methods::contains),
        new Inheritance(environment, classes, type).inherited(),
        List.of(),
        List.of(),
        graph(type),
        complete,
        false);
  }

  /** The first release named the stub of an internal Kotlin method after its Java name only. */
  private static String nameInStubs(ExecutableElement method, Set<String> stubs) {
    String name = Kotlin.sourceName(method);
    return stubs.contains(Task.stubName(name)) ? name : method.getSimpleName().toString();
  }

  /**
   * Names the plan methods of a class's tasks. They take only numbers, so they cannot be overloads.
   *
   * @param exists whether the stubs' class has a method; those of the first release have none
   */
  private static List<Task> withPlans(Collection<Task> tasks, Predicate<String> exists) {
    Names names = new Names(List.of());
    List<Task> named = new ArrayList<>();
    for (Task task : tasks) {
      String name = names.claim("plan" + Names.capitalize(task.method().name()));
      named.add(task.canBePlanned() && exists.test(name) ? task.withPlanName(name) : task);
    }
    return List.copyOf(named);
  }

  private TaskReader reader(Declaration declaration) {
    return new TaskReader(elements, classes, members, declaration.element(), declaration.site());
  }

  private List<Declaration> declarations(
      TypeElement type, Function<ExecutableElement, String> naming) {
    List<ExecutableElement> executables = new ArrayList<>();
    List<Site> sites = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement executable) {
        String name = naming.apply(executable);
        int before = counts.getOrDefault(name, 0);
        counts.put(name, before + 1);
        executables.add(executable);
        sites.add(new Site(classes.ref(type), name, before, -1));
      }
    }
    List<Declaration> declarations = new ArrayList<>();
    for (int i = 0; i < sites.size(); i++) {
      Site site = sites.get(i);
      Declaration declaration =
          new Declaration(executables.get(i), site, counts.getOrDefault(site.method(), 0) > 1);
      // The static twin stands for it, unless it is a task that can have a stub of its own.
      if (!Kotlin.hasStaticTwin(declaration.element())
          || (declaration.isTask() && site.type().access() != Access.PRIVATE)) {
        declarations.add(declaration);
      }
    }
    return declarations;
  }

  private static Owner.@Nullable Stray stray(Declaration declaration) {
    ExecutableElement element = declaration.element();
    Element marked = firstMarked(element);
    return marked == null
        ? null
        : new Owner.Stray(
            Annotations.marks(marked).keySet().iterator().next(),
            declaration.site().atParameter(element.getParameters().indexOf(marked)),
            element.getKind() == ElementKind.CONSTRUCTOR);
  }

  /** A record component's annotation lands on both, and only the constructor has a line. */
  private static boolean repeatsConstructor(ExecutableElement accessor, TypeElement type) {
    if (type.getKind() != ElementKind.RECORD || !accessor.getParameters().isEmpty()) {
      return false;
    }
    for (ExecutableElement constructor : ElementFilter.constructorsIn(type.getEnclosedElements())) {
      for (Element parameter : constructor.getParameters()) {
        if (parameter.getSimpleName().contentEquals(accessor.getSimpleName())
            && !Annotations.marks(parameter).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable GraphDeclaration graph(TypeElement type) {
    AnnotationMirror annotation = Annotations.marks(type).get(Mark.TASK_GRAPH);
    if (annotation == null) {
      return null;
    }
    TypeReader reader = new TypeReader(classes);
    List<Type> from = literals(reader, annotation, "from");
    List<Step> steps = steps(reader, annotation, Site.of(classes.ref(type)));
    List<Type> include = literals(reader, annotation, "include");
    List<Payload> inputs = payloads(reader, annotation, "inputs");
    List<Payload> outputs = payloads(reader, annotation, "outputs");
    return new GraphDeclaration(
        from,
        steps,
        include,
        inputs,
        outputs,
        TaskReader.labels(SourceDetails.of(type).suppressed()),
        reader.isComplete());
  }

  private static List<Step> steps(TypeReader reader, AnnotationMirror graph, Site site) {
    List<Step> steps = new ArrayList<>();
    for (AnnotationValue value : Annotations.values(graph, "steps")) {
      AnnotationMirror step = value.getValue() instanceof AnnotationMirror found ? found : null;
      List<Type> types = literals(reader, step, "value");
      if (types.isEmpty()) {
        // The compiler reports it, unless a later round brings the class.
        reader.markIncomplete();
      }
      steps.add(
          new Step(
              types.isEmpty() ? new Type.Missing("Unresolved") : types.get(0),
              reader.string(step, "times"),
              reader.string(step, "each"),
              reader.string(step, "as"),
              reader.string(step, "runIf"),
              site.atParameter(steps.size())));
    }
    return List.copyOf(steps);
  }

  private static List<Type> literals(
      TypeReader reader, @Nullable AnnotationMirror annotation, String member) {
    return reader.classLiterals(annotation, member).stream()
        .map(literal -> reader.read(literal).erased())
        .toList();
  }

  private List<Payload> payloads(TypeReader reader, AnnotationMirror annotation, String member) {
    return reader.classLiterals(annotation, member).stream()
        .map(literal -> members.literal(literal, reader))
        .toList();
  }

  /** The payload type of a generated future class, as {@link Type#text} gives it in full. */
  public String payloadOf(TypeElement futureClass) {
    List<Type> arguments = new TypeReader(classes).read(futureClass.getSuperclass()).children();
    return arguments.isEmpty() ? "" : arguments.get(0).text(true);
  }
}
