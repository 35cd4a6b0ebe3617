package weft.processor.wiring;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/**
 * Follows the futures of one body from their origins, through local variables, to their uses.
 *
 * <p>An expression whose value is of interest is evaluated into a holder. A future that turns up in
 * any other expression has gone where it cannot be followed: it escapes.
 */
final class FutureFlow extends ControlFlow {
  private final Calls calls;
  private final Findings findings;

  /** The body's variables of a future's type. Locals cannot shadow each other. */
  private final Map<Name, Element> variables = new HashMap<>();

  /** The holder that awaits each expression being evaluated, until its visitor takes it. */
  private final IdentityHashMap<Tree, Object> destinations = new IdentityHashMap<>();

  FutureFlow(Calls calls, Findings findings) {
    this.calls = calls;
    this.findings = findings;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree node, @Nullable Void unused) {
    Element variable = calls.futureVariable(node);
    ExpressionTree value = node.getInitializer();
    if (variable == null) {
      variables.remove(node.getName());
      return scan(value, null);
    }
    variables.put(node.getName(), variable);
    if (value == null) {
      facts.bind(variable, null);
    } else {
      assign(variable, value);
    }
    return null;
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree node, @Nullable Void unused) {
    Element variable = variableNamedBy(node.getVariable());
    if (variable == null) {
      return super.visitAssignment(node, null);
    }
    assign(variable, node.getExpression());
    deliver(node, variable);
    return null;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
    Element variable = variableNamedBy(node);
    if (variable != null) {
      deliver(node, variable);
    }
    return null;
  }

  @Override
  public @Nullable Void visitExpressionStatement(
      ExpressionStatementTree node, @Nullable Void unused) {
    evaluate(node.getExpression(), node);
    facts.release(node);
    return null;
  }

  @Override
  public @Nullable Void visitParenthesized(ParenthesizedTree node, @Nullable Void unused) {
    evaluate(node.getExpression(), destinations.remove(node));
    return null;
  }

  @Override
  public @Nullable Void visitTypeCast(TypeCastTree node, @Nullable Void unused) {
    evaluate(node.getExpression(), destinations.remove(node));
    return null;
  }

  @Override
  public @Nullable Void visitConditionalExpression(
      ConditionalExpressionTree node, @Nullable Void unused) {
    Object holder = destinations.remove(node);
    scan(node.getCondition(), null);
    either(
        () -> evaluate(node.getTrueExpression(), holder),
        () -> evaluate(node.getFalseExpression(), holder));
    return null;
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree node, @Nullable Void unused) {
    return capturesEscape(node);
  }

  @Override
  public @Nullable Void visitClass(ClassTree node, @Nullable Void unused) {
    return capturesEscape(node);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree node, @Nullable Void unused) {
    String by = calls.userOfFutures(node);
    Element receiver =
        node.getMethodSelect() instanceof MemberSelectTree select
            ? variableNamedBy(select.getExpression())
            : null;
    if (by != null) {
      List<Use> uses = new ArrayList<>();
      evaluateOperands(node, by, uses);
      apply(uses);
    } else if (receiver != null) {
      findings.consulted(facts.about(receiver));
      scan(node.getArguments(), null);
    } else {
      super.visitMethodInvocation(node, null);
    }

    Origin origin = calls.origin(node);
    if (origin != null && destinations.containsKey(node)) {
      facts.bind(destinations.remove(node), origin);
    }
    return null;
  }

  /** Evaluates a call's operands, and those of the options on its {@code Launch}. */
  private void evaluateOperands(MethodInvocationTree call, String by, List<Use> uses) {
    if (call.getMethodSelect() instanceof MemberSelectTree select) {
      evaluateOperand(select.getExpression(), by, uses);
    }
    List<? extends ExpressionTree> arguments = call.getArguments();
    List<Use.@Nullable Role> roles = calls.roles(call);
    int index = 0;
    for (ExpressionTree argument : arguments) {
      Use.Role role = index < roles.size() ? roles.get(index) : null;
      if (role != null) {
        evaluate(argument, argument);
        uses.add(new Use(argument, role, by));
      } else if (index == 0 && calls.isStub(call)) {
        evaluateOperand(argument, by, uses);
      } else {
        scan(argument, null);
      }
      index++;
    }
  }

  private void evaluateOperand(ExpressionTree launch, String by, List<Use> uses) {
    if (withoutParentheses(launch) instanceof MethodInvocationTree option
        && calls.isLaunchOption(option)) {
      evaluateOperands(option, by, uses);
    } else {
      scan(launch, null);
    }
  }

  private void apply(List<Use> uses) {
    uses.forEach(use -> findings.reached(use, uses, facts.about(use.argument())));
    uses.forEach(use -> facts.update(use.argument(), fact -> fact.after(use)));
    uses.forEach(use -> facts.release(use.argument()));
    mayThrow();
  }

  private void assign(Element variable, ExpressionTree value) {
    evaluate(value, value);
    facts.alias(variable, value);
    facts.release(value);
    findings.stored(variable, facts.about(variable));
    mayThrow();
  }

  private void evaluate(ExpressionTree expression, @Nullable Object holder) {
    if (holder == null) {
      scan(expression, null);
      return;
    }
    destinations.put(expression, holder);
    scan(expression, null);
    if (destinations.remove(expression) != null) {
      facts.bind(holder, null);
    }
  }

  private void deliver(Tree expression, Element variable) {
    Object holder = destinations.remove(expression);
    if (holder == null) {
      findings.escaped(facts.about(variable));
    } else {
      facts.alias(holder, variable);
    }
  }

  private @Nullable Void capturesEscape(Tree nested) {
    return nested.accept(
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          @Override
          public @Nullable Void visitIdentifier(IdentifierTree node, @Nullable Void unused) {
            return FutureFlow.this.visitIdentifier(node, null);
          }
        },
        null);
  }

  private @Nullable Element variableNamedBy(ExpressionTree expression) {
    if (!(withoutParentheses(expression) instanceof IdentifierTree identifier)) {
      return null;
    }
    Element variable = variables.get(identifier.getName());
    return variable != null && calls.mayName(identifier, variable) ? variable : null;
  }
}
