package weft.processor.wiring;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import weft.processor.report.Message;

/** Checks one top-level class: each body that obtains a future, and what no processor can see. */
final class ClassCheck extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final Trees trees;
  private final Calls calls;
  private final Map<Tree, TreePath> bodies = new LinkedHashMap<>();

  private ClassCheck(Trees trees, CompilationUnitTree file) {
    this.trees = trees;
    this.calls = new Calls(trees, file);
  }

  static void run(Trees trees, TreePath type) {
    ClassCheck check = new ClassCheck(trees, type.getCompilationUnit());
    check.scan(type, null);
    check.bodies.values().forEach(check::checkWiring);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree node, @Nullable Void unused) {
    if (calls.origin(node) != null) {
      TreePath body = getCurrentPath();
      while (!(body.getLeaf() instanceof LambdaExpressionTree
          || body.getParentPath().getLeaf() instanceof ClassTree)) {
        body = body.getParentPath();
      }
      bodies.putIfAbsent(body.getLeaf(), body);
    }
    return super.visitMethodInvocation(node, null);
  }

  @Override
  public @Nullable Void visitMethod(MethodTree node, @Nullable Void unused) {
    refuseIfLocal(node.getModifiers(), "weft.annotations.Task");
    return super.visitMethod(node, null);
  }

  @Override
  public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
    // A graph with tasks of its own has had its error at those.
    if (node.getMembers().stream()
        .noneMatch(
            member ->
                Calls.annotation(
                        trees.getElement(new TreePath(getCurrentPath(), member)),
                        "weft.annotations.Task")
                    != null)) {
      refuseIfLocal(node.getModifiers(), "weft.annotations.TaskGraph");
    }
    return super.visitClass(node, null);
  }

  private void checkWiring(TreePath body) {
    Findings findings = new Findings(new Reporter(trees, calls, body));
    FutureFlow flow = new FutureFlow(calls, findings);
    try {
      if (body.getLeaf() instanceof LambdaExpressionTree lambda) {
        flow.scan(lambda.getParameters(), null);
        flow.scan(lambda.getBody(), null);
      } else if (body.getLeaf() instanceof VariableTree field) {
        flow.scan(field.getInitializer(), null);
      } else {
        flow.scan(body.getLeaf(), null);
      }
    } catch (TooIntricateException e) {
      return;
    }
    findings.report();
  }

  private void refuseIfLocal(ModifiersTree modifiers, String annotation) {
    Element declared =
        modifiers.getAnnotations().isEmpty() ? null : trees.getElement(getCurrentPath());
    if (declared != null
        && Calls.annotation(declared, annotation) != null
        && isInLocalClass(declared)) {
      TreePath path = getCurrentPath();
      trees.printMessage(
          Diagnostic.Kind.ERROR,
          Message.LOCAL_OWNER.format(declared.getSimpleName()),
          path.getLeaf(),
          path.getCompilationUnit());
    }
  }

  private static boolean isInLocalClass(@Nullable Element element) {
    if (element == null) {
      return false;
    }
    return (element instanceof TypeElement type
            && (type.getNestingKind() == NestingKind.LOCAL
                || type.getNestingKind() == NestingKind.ANONYMOUS))
        || isInLocalClass(element.getEnclosingElement());
  }
}
