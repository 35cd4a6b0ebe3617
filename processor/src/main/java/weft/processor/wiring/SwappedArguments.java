package weft.processor.wiring;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import weft.processor.report.BodyMessage;
import weft.processor.report.Tag;

/**
 * Finds calls of stubs in which variables are named like other parameters of the same type. Moving
 * a task changes the order of a graph's parameters, and the old call may still compile.
 *
 * <p>The processor starts this check, since a plugin is not told of {@code -Aweft.strict}.
 */
public final class SwappedArguments implements TaskListener {
  /**
   * A call of a stub.
   *
   * @param parameters the names of the stub's parameters after the launch
   * @param passed the name of the variable that is passed for each, or empty
   */
  private record Push(
      TreePath path, ExecutableElement stub, List<String> parameters, List<String> passed) {}

  private final Trees trees;
  private final Types types;
  private final Diagnostic.Kind kind;

  private SwappedArguments(ProcessingEnvironment javac) {
    this.trees = Trees.instance(javac);
    this.types = javac.getTypeUtils();
    this.kind = Tag.SWAPPED_ARGUMENTS.kind(Tag.isStrict(javac.getOptions()));
  }

  /** Starts to watch javac, given its own environment. */
  public static void attachTo(ProcessingEnvironment javac) {
    JavacTask.instance(javac).addTaskListener(new SwappedArguments(javac));
  }

  @Override
  public void finished(TaskEvent event) {
    WiringPlugin.checkAnalysed(trees, event, this::check);
  }

  private void check(TreePath type) {
    CompilationUnitTree file = type.getCompilationUnit();
    Calls calls = new Calls(trees, file);
    List<Push> pushes = new ArrayList<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void none) {
        List<String> parameters = calls.parameterNames(call);
        if (parameters.size() > 1 && parameters.size() < call.getArguments().size()) {
          List<String> passed =
              call.getArguments().subList(1, 1 + parameters.size()).stream()
                  .map(SwappedArguments::variableName)
                  .toList();
          ExecutableElement stub = Objects.requireNonNull(calls.method(call));
          pushes.add(new Push(getCurrentPath(), stub, parameters, passed));
        }
        return super.visitMethodInvocation(call, null);
      }
    }.scan(type, null);
    for (Push push : pushes) {
      List<Integer> misplaced = misplaced(push);
      // One alone is often right: the output of one task is the input of the next.
      if (misplaced.size() > 1
          && !goesBothWays(push, pushes)
          && !Reporter.isSuppressed(trees, push.path(), Tag.SWAPPED_ARGUMENTS)) {
        report(push, misplaced);
      }
    }
  }

  private static String variableName(ExpressionTree argument) {
    ExpressionTree bare = ControlFlow.withoutParentheses(argument);
    if (bare instanceof MemberSelectTree field) {
      return field.getIdentifier().toString();
    }
    return bare instanceof IdentifierTree variable ? variable.getName().toString() : "";
  }

  /** The places whose variable has the name of another parameter, which gets something else. */
  private List<Integer> misplaced(Push push) {
    List<? extends VariableElement> declared = push.stub().getParameters();
    List<Integer> misplaced = new ArrayList<>();
    for (int i = 0; i < push.passed().size(); i++) {
      String name = push.passed().get(i);
      int namesake = push.parameters().indexOf(name);
      if (namesake >= 0
          && !push.passed().get(namesake).equals(name)
          && types.isSameType(declared.get(1 + i).asType(), declared.get(1 + namesake).asType())) {
        misplaced.add(i);
      }
    }
    return misplaced;
  }

  /** Whether the same method also passes the variables straight, as a blur in two passes does. */
  private boolean goesBothWays(Push push, List<Push> all) {
    return all.stream()
        .anyMatch(
            other ->
                other.stub().equals(push.stub())
                    && Objects.equals(methodAround(other.path()), methodAround(push.path()))
                    && misplaced(push).stream()
                        .allMatch(i -> other.passed().get(i).equals(push.parameters().get(i))));
  }

  private static @Nullable MethodTree methodAround(@Nullable TreePath path) {
    if (path == null) {
      return null;
    }
    return path.getLeaf() instanceof MethodTree method
        ? method
        : methodAround(path.getParentPath());
  }

  private void report(Push push, List<Integer> misplaced) {
    MethodInvocationTree call = (MethodInvocationTree) push.path().getLeaf();
    StringJoiner swaps = new StringJoiner(", ");
    for (int i : misplaced) {
      swaps.add(push.passed().get(i) + " as " + push.parameters().get(i));
    }
    String text =
        BodyMessage.SWAPPED_ARGUMENTS.format(
            List.of(),
            Objects.requireNonNull(push.stub().getEnclosingElement()).getSimpleName()
                + "."
                + push.stub().getSimpleName(),
            swaps,
            String.join(", ", push.parameters()));
    trees.printMessage(
        kind,
        text,
        call.getArguments().get(1 + misplaced.get(0)),
        push.path().getCompilationUnit());
  }
}
