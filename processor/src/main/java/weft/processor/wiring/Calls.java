package weft.processor.wiring;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Knows what the calls and variables of one source file mean to Weft. */
final class Calls {
  private static final Set<String> PUSHES = Set.of("push", "pushFiber", "parallelFor");
  private static final Set<String> WAITS = Set.of("after", "await", "combine");
  private static final Set<String> SCOPES =
      Set.of("weft.Launch", "weft.Scope", "weft.Frame", "weft.Fiber");

  /** By the words of a stub's metadata. A future in any other role escapes. */
  private static final Map<String, Use.Role> ROLES =
      Map.of(
          "read", Use.Role.READ,
          "input", Use.Role.READ,
          "after", Use.Role.AFTER,
          "write", Use.Role.WRITE,
          "merge", Use.Role.WRITE,
          "output", Use.Role.WRITE,
          "signal", Use.Role.SIGNAL,
          "sealedOutput", Use.Role.WRITE_THEN_READ,
          "returnedOutput", Use.Role.WRITE_THEN_READ);

  private final Trees trees;
  private final TreePath file;

  Calls(Trees trees, CompilationUnitTree file) {
    this.trees = trees;
    this.file = new TreePath(file);
  }

  /** The new future that a call gives, if it gives one. */
  @Nullable Origin origin(MethodInvocationTree call) {
    ExecutableElement method = method(call);
    if (method == null
        || !(method.getReturnType() instanceof DeclaredType type)
        || !isGenerated(method.getEnclosingElement())
        || !isFuture(type)) {
      return null;
    }
    String future = type.asElement().getSimpleName().toString();
    String task = stubValue(method, "task");
    if (task != null) {
      return new Origin(call, Origin.Kind.RETURNED, future, task);
    }
    String name = method.getSimpleName().toString();
    return switch (name) {
      case "create" -> new Origin(call, Origin.Kind.CREATED, future, name);
      case "of" -> new Origin(call, Origin.Kind.WRAPPED, future, name);
      default -> null;
    };
  }

  /** What a message calls the one who uses the call's futures; null if the call is not Weft's. */
  @Nullable String userOfFutures(MethodInvocationTree call) {
    ExecutableElement method = method(call);
    if (method == null) {
      return null;
    }
    if (!isOfScope(method)) {
      return stubValue(method, "task");
    }
    String name = method.getSimpleName().toString();
    if (PUSHES.contains(name)) {
      return !call.getArguments().isEmpty()
              && call.getArguments().get(0) instanceof LiteralTree literal
          ? "task " + literal
          : "the task";
    }
    // An option takes effect at a push. Kept in a variable, it is out of sight.
    return WAITS.contains(name) && !isLaunchOption(call) ? name : null;
  }

  /** The role of each argument; null, or missing, where it has none. */
  List<Use.@Nullable Role> roles(MethodInvocationTree call) {
    List<Use.@Nullable Role> roles = new ArrayList<>();
    ExecutableElement method = method(call);
    if (method == null) {
      return roles;
    }
    String parameters = stubValue(method, "parameters");
    String name = method.getSimpleName().toString();
    if (parameters != null) {
      roles.add(null); // The Launch.
      for (String parameter : parameters.split(", ", -1)) {
        roles.add(ROLES.get(parameter.split(" ", -1)[0]));
      }
    } else if (isOfScope(method) && WAITS.contains(name)) {
      roles.addAll(Collections.nCopies(call.getArguments().size(), Use.Role.WAIT));
    } else if (isOfScope(method) && name.equals("signal")) {
      roles.add(Use.Role.SIGNAL);
    }
    return roles;
  }

  /** The names of a stub's parameters after the launch, which its class file may have lost. */
  List<String> parameterNames(MethodInvocationTree call) {
    ExecutableElement method = method(call);
    String parameters = method == null ? null : stubValue(method, "parameters");
    return parameters == null
        ? List.of()
        : Arrays.stream(parameters.split(", ", -1))
            .map(parameter -> parameter.substring(parameter.indexOf(' ') + 1))
            .toList();
  }

  boolean isStub(MethodInvocationTree call) {
    ExecutableElement method = method(call);
    return method != null && stubValue(method, "task") != null;
  }

  boolean isLaunchOption(MethodInvocationTree call) {
    ExecutableElement method = method(call);
    return method != null
        && isOfScope(method)
        && method.getReturnType() instanceof DeclaredType type
        && isNamed(type.asElement(), "weft.Launch");
  }

  /** The declared variable, if its type is a future's. */
  @Nullable Element futureVariable(VariableTree declaration) {
    Element variable = element(declaration);
    return variable != null && isFuture(variable.asType()) ? variable : null;
  }

  /** Whether an identifier of the variable's name means it, or was left unresolved by an error. */
  boolean mayName(IdentifierTree identifier, Element variable) {
    Element named = element(identifier);
    return named == null || named.equals(variable);
  }

  boolean catchesRefusals(CatchTree handler) {
    Tree caught = handler.getParameter().getType();
    List<? extends Tree> types =
        caught instanceof UnionTypeTree union ? union.getTypeAlternatives() : List.of(caught);
    return types.stream().anyMatch(type -> isNamed(element(type), "weft.DependencyException"));
  }

  static boolean isGenerated(@Nullable Element type) {
    return annotation(type, "weft.spi.Generated") != null;
  }

  static @Nullable AnnotationMirror annotation(@Nullable Element element, String name) {
    if (element != null) {
      for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
        if (isNamed(annotation.getAnnotationType().asElement(), name)) {
          return annotation;
        }
      }
    }
    return null;
  }

  private static @Nullable String stubValue(ExecutableElement method, String key) {
    AnnotationMirror stub = annotation(method, "weft.spi.Stub");
    if (stub == null) {
      return null;
    }
    return stub.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(key))
        .map(entry -> entry.getValue().getValue().toString())
        .findFirst()
        .orElse(null);
  }

  private static boolean isOfScope(ExecutableElement method) {
    return method.getEnclosingElement() instanceof TypeElement owner
        && SCOPES.contains(owner.getQualifiedName().toString());
  }

  private static boolean isFuture(TypeMirror type) {
    return type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && (isNamed(element, "weft.TaskFuture")
            || (element.getSuperclass() instanceof DeclaredType parent
                && isNamed(parent.asElement(), "weft.TaskFuture")));
  }

  private static boolean isNamed(@Nullable Element element, String name) {
    return element instanceof TypeElement type && type.getQualifiedName().contentEquals(name);
  }

  @Nullable ExecutableElement method(MethodInvocationTree call) {
    return element(call.getMethodSelect()) instanceof ExecutableElement method ? method : null;
  }

  private @Nullable Element element(Tree tree) {
    return trees.getElement(new TreePath(file, tree));
  }
}
