package weft.processor.wiring;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import weft.processor.report.Message;
import weft.processor.report.Tag;

/** Prints the findings of one body, unless the code around them says that it knows. */
final class Reporter {
  private final Trees trees;
  private final Calls calls;
  private final TreePath body;
  private final CompilationUnitTree file;

  Reporter(Trees trees, Calls calls, TreePath body) {
    this.trees = trees;
    this.calls = calls;
    this.body = body;
    this.file = body.getCompilationUnit();
  }

  /** Prints an error, except in code that catches the refusal: a test of it, say. */
  void error(Use use, Message message, Object... arguments) {
    for (TreePath path = TreePath.getPath(body, use.argument());
        path.getParentPath() != null;
        path = path.getParentPath()) {
      if (path.getParentPath().getLeaf() instanceof TryTree attempt
          && attempt.getBlock().equals(path.getLeaf())
          && attempt.getCatches().stream().anyMatch(calls::catchesRefusals)) {
        return;
      }
    }
    trees.printMessage(Diagnostic.Kind.ERROR, message.format(arguments), use.argument(), file);
  }

  void warning(Tree at, Message message, Object... arguments) {
    if (!isSuppressed(trees, TreePath.getPath(body, at), message.tag())) {
      trees.printMessage(Diagnostic.Kind.WARNING, message.format(arguments), at, file);
    }
  }

  /** Whether a declaration around a tree has {@code @SuppressWarnings} for a tag. */
  static boolean isSuppressed(Trees trees, TreePath at, Tag tag) {
    for (TreePath path = at; path != null; path = path.getParentPath()) {
      Tree tree = path.getLeaf();
      if ((tree instanceof VariableTree || tree instanceof MethodTree || tree instanceof ClassTree)
          && suppresses(trees.getElement(path), tag)) {
        return true;
      }
    }
    return false;
  }

  /** As in {@code World.java:28}. Under {@code -g:none} javac keeps no lines. */
  String place(Tree tree) {
    String path = file.getSourceFile().getName();
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return file.getLineMap() == null
        ? name
        : name + ":" + file.getLineMap().getLineNumber(start(tree));
  }

  /** The one that stands first in the source, so that a message is the same on every build. */
  <T> T first(List<T> candidates, Function<T, Tree> tree) {
    return Collections.min(candidates, Comparator.comparingLong(each -> start(tree.apply(each))));
  }

  private long start(Tree tree) {
    // Code that another tool has put in the tree may have no position.
    return Math.max(0, trees.getSourcePositions().getStartPosition(file, tree));
  }

  private static boolean suppresses(@Nullable Element element, Tag tag) {
    SuppressWarnings suppressed =
        element == null ? null : element.getAnnotation(SuppressWarnings.class);
    return suppressed != null && Arrays.asList(suppressed.value()).contains(tag.label());
  }
}
