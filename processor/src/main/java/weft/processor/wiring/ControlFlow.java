package weft.processor.wiring;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Carries facts along every path of a body: through branches, loops, jumps and exceptions. */
abstract class ControlFlow extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** Nested loops and finally blocks are scanned a number of times exponential in their depth. */
  private static final long MAX_STEPS = 5_000_000;

  /** A break or yield out of the target, a continue of it, or, with no target, a return. */
  private record Jump(@Nullable Tree target, boolean continues) {}

  /** What holds at the tree being scanned. Empty where no path arrives. */
  Facts facts = new Facts();

  private final Deque<Tree> jumpTargets = new ArrayDeque<>();
  private Map<Jump, Facts> jumpsUnderWay = new LinkedHashMap<>();

  /** All that has held so far within the innermost try, where anything may throw. */
  private @Nullable Facts thrown;

  private long steps;

  /** To be called after each change to the facts that a catch or finally block could see. */
  final void mayThrow() {
    if (thrown != null) {
      spend(facts.holderCount());
      thrown.join(facts);
    }
  }

  /** Follows one of two ways, and joins them. */
  final void either(Runnable one, Runnable other) {
    Facts before = fork();
    one.run();
    Facts afterOne = facts;
    facts = before;
    other.run();
    facts.join(afterOne);
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    spend(1);
    return super.scan(tree, null);
  }

  @Override
  public @Nullable Void visitIf(IfTree node, @Nullable Void unused) {
    scan(node.getCondition(), null);
    either(() -> scan(node.getThenStatement(), null), () -> scan(node.getElseStatement(), null));
    return null;
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree node, @Nullable Void unused) {
    if (node.getKind() != Tree.Kind.CONDITIONAL_AND && node.getKind() != Tree.Kind.CONDITIONAL_OR) {
      return super.visitBinary(node, null);
    }
    scan(node.getLeftOperand(), null);
    perhaps(node.getRightOperand());
    return null;
  }

  @Override
  public @Nullable Void visitAssert(AssertTree node, @Nullable Void unused) {
    perhaps(node.getCondition());
    perhaps(node.getDetail());
    return null;
  }

  @Override
  public @Nullable Void visitWhileLoop(WhileLoopTree node, @Nullable Void unused) {
    loop(
        node,
        () -> {
          leaveUnless(node, node.getCondition());
          iteration(node, node.getStatement());
        });
    return null;
  }

  @Override
  public @Nullable Void visitDoWhileLoop(DoWhileLoopTree node, @Nullable Void unused) {
    loop(
        node,
        () -> {
          iteration(node, node.getStatement());
          leaveUnless(node, node.getCondition());
        });
    return null;
  }

  @Override
  public @Nullable Void visitForLoop(ForLoopTree node, @Nullable Void unused) {
    scan(node.getInitializer(), null);
    loop(
        node,
        () -> {
          leaveUnless(node, node.getCondition());
          iteration(node, node.getStatement());
          scan(node.getUpdate(), null);
        });
    return null;
  }

  @Override
  public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree node, @Nullable Void unused) {
    scan(node.getExpression(), null);
    loop(
        node,
        () -> {
          mayJump(new Jump(node, false));
          scan(node.getVariable(), null);
          iteration(node, node.getStatement());
        });
    return null;
  }

  @Override
  public @Nullable Void visitSwitch(SwitchTree node, @Nullable Void unused) {
    scan(node.getExpression(), null);
    // A case without constants is the default, or a pattern, which makes the switch exhaustive.
    if (node.getCases().stream().noneMatch(branch -> branch.getExpressions().isEmpty())) {
      mayJump(new Jump(node, false));
    }
    cases(node, node.getCases());
    return null;
  }

  @Override
  public @Nullable Void visitSwitchExpression(SwitchExpressionTree node, @Nullable Void unused) {
    scan(node.getExpression(), null);
    cases(node, node.getCases());
    return null;
  }

  @Override
  public @Nullable Void visitLabeledStatement(LabeledStatementTree node, @Nullable Void unused) {
    breakable(node, () -> scan(node.getStatement(), null));
    return null;
  }

  @Override
  public @Nullable Void visitBreak(BreakTree node, @Nullable Void unused) {
    Name label = node.getLabel();
    jump(
        new Jump(
            label != null
                ? labelled(label)
                : innermost(tree -> isLoop(tree) || tree instanceof SwitchTree),
            false));
    return null;
  }

  @Override
  public @Nullable Void visitContinue(ContinueTree node, @Nullable Void unused) {
    Name label = node.getLabel();
    Tree loop = label != null ? labelled(label) : innermost(ControlFlow::isLoop);
    while (loop instanceof LabeledStatementTree statement) {
      loop = statement.getStatement();
    }
    jump(new Jump(loop, true));
    return null;
  }

  @Override
  public @Nullable Void visitYield(YieldTree node, @Nullable Void unused) {
    scan(node.getValue(), null);
    jump(new Jump(innermost(tree -> tree instanceof SwitchExpressionTree), false));
    return null;
  }

  @Override
  public @Nullable Void visitReturn(ReturnTree node, @Nullable Void unused) {
    scan(node.getExpression(), null);
    jump(new Jump(null, false));
    return null;
  }

  @Override
  public @Nullable Void visitThrow(ThrowTree node, @Nullable Void unused) {
    scan(node.getExpression(), null);
    facts = new Facts();
    return null;
  }

  @Override
  public @Nullable Void visitTry(TryTree node, @Nullable Void unused) {
    if (node.getFinallyBlock() == null) {
      tryAndCatch(node);
      return null;
    }
    Map<Jump, Facts> outerJumps = jumpsUnderWay;
    Map<Jump, Facts> innerJumps = new LinkedHashMap<>();
    jumpsUnderWay = innerJumps;
    Facts abrupt = thrownBy(() -> tryAndCatch(node));
    jumpsUnderWay = outerJumps;
    Facts normal = facts;

    // The block is scanned once for each way in, so that each goes on only to where it was going.
    innerJumps.forEach(
        (jump, atJump) -> {
          finallyBlock(node, atJump);
          jump(jump);
        });
    finallyBlock(node, abrupt);
    finallyBlock(node, normal);
    return null;
  }

  private void tryAndCatch(TryTree node) {
    Runnable block =
        () -> {
          scan(node.getResources(), null);
          scan(node.getBlock(), null);
        };
    if (node.getCatches().isEmpty()) {
      block.run();
      return;
    }
    Facts caught = thrownBy(block);
    Facts after = facts;
    for (CatchTree handler : node.getCatches()) {
      facts = caught.copy();
      mayThrow(); // For what no handler catches.
      scan(handler, null);
      after.join(facts);
    }
    facts = after;
  }

  private void finallyBlock(TryTree node, Facts entry) {
    facts = entry;
    mayThrow();
    scan(node.getFinallyBlock(), null);
  }

  private Facts thrownBy(Runnable code) {
    Facts outer = thrown;
    Facts inner = fork();
    thrown = inner;
    code.run();
    thrown = outer;
    return inner;
  }

  private void cases(Tree node, List<? extends CaseTree> cases) {
    Facts unmatched = facts;
    facts = new Facts();
    breakable(
        node,
        () -> {
          for (CaseTree branch : cases) {
            Facts fallingThrough = facts;
            facts = unmatched.copy();
            scan(headerOf(branch), null);
            unmatched.join(facts); // A guard may fail after it has had its effect.
            facts.join(fallingThrough);
            scan(branch.getStatements(), null);
            if (branch.getCaseKind() == CaseTree.CaseKind.RULE) {
              scan(branch.getBody(), null);
              jump(new Jump(node, false));
            }
          }
        });
  }

  /** A case's labels and guard, for which Java 17 has no accessors. */
  private static List<Tree> headerOf(CaseTree branch) {
    List<Tree> header = new ArrayList<>();
    branch.accept(
        new TreeScanner<@Nullable Void, @Nullable Void>() {
          @Override
          public @Nullable Void scan(@Nullable Tree child, @Nullable Void unused) {
            if (child != null
                && !(child instanceof StatementTree)
                && !child.equals(branch.getBody())) {
              header.add(child);
            }
            return null;
          }
        },
        null);
    return header;
  }

  /** Repeats a round of a loop until it teaches nothing new. Only a jump leaves the loop. */
  private void loop(Tree node, Runnable round) {
    breakable(
        node,
        () -> {
          Facts atStart = facts;
          do {
            spend(atStart.holderCount());
            facts = atStart.copy();
            round.run();
          } while (atStart.join(facts));
          facts = new Facts();
        });
  }

  private void iteration(Tree loop, StatementTree body) {
    scan(body, null);
    land(new Jump(loop, true));
  }

  private void leaveUnless(Tree loop, @Nullable ExpressionTree condition) {
    scan(condition, null);
    if (condition != null
        && !(withoutParentheses(condition) instanceof LiteralTree literal
            && literal.getValue() instanceof Boolean value
            && value)) {
      mayJump(new Jump(loop, false));
    }
  }

  private void breakable(Tree node, Runnable code) {
    jumpTargets.push(node);
    code.run();
    jumpTargets.pop();
    land(new Jump(node, false));
  }

  private void perhaps(@Nullable Tree tree) {
    either(() -> scan(tree, null), () -> {});
  }

  private void mayJump(Jump jump) {
    spend(facts.holderCount());
    jumpsUnderWay.computeIfAbsent(jump, unused -> new Facts()).join(facts);
  }

  private void jump(Jump jump) {
    mayJump(jump);
    facts = new Facts();
  }

  private void land(Jump jump) {
    Facts arriving = jumpsUnderWay.remove(jump);
    if (arriving != null) {
      facts.join(arriving);
    }
  }

  private @Nullable Tree labelled(Name label) {
    return innermost(
        tree ->
            tree instanceof LabeledStatementTree statement && statement.getLabel().equals(label));
  }

  private @Nullable Tree innermost(Predicate<Tree> test) {
    return jumpTargets.stream().filter(test).findFirst().orElse(null);
  }

  private Facts fork() {
    spend(facts.holderCount());
    return facts.copy();
  }

  private void spend(int cost) {
    steps += cost;
    if (steps > MAX_STEPS) {
      throw new TooIntricateException();
    }
  }

  private static boolean isLoop(Tree tree) {
    return switch (tree.getKind()) {
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP, ENHANCED_FOR_LOOP -> true;
      default -> false;
    };
  }

  static ExpressionTree withoutParentheses(ExpressionTree expression) {
    return expression instanceof ParenthesizedTree outer
        ? withoutParentheses(outer.getExpression())
        : expression;
  }
}
