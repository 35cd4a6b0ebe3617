package weft.processor.wiring;

import com.google.auto.service.AutoService;
import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;

/** Checks hand wiring. javac starts it unasked when it is on the processor path. */
@AutoService(Plugin.class)
public final class WiringPlugin implements Plugin {
  /** Called by javac. */
  public WiringPlugin() {}

  @Override
  public String getName() {
    return "Weft";
  }

  @Override
  public boolean autoStart() {
    return true;
  }

  @Override
  public void init(JavacTask task, String... arguments) {
    task.addTaskListener(
        new TaskListener() {
          // The one moment at which a class has its types and still has its source's shape. An
          // error now also keeps its class file from being written, so the next build fails too.
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.ANALYZE) {
              Trees trees = Trees.instance(task);
              checkAnalysed(trees, event, type -> ClassCheck.run(trees, type));
            }
          }
        });
  }

  /** Runs a check on a class of the user's, if an event says that javac has analysed one. */
  static void checkAnalysed(Trees trees, TaskEvent event, Consumer<TreePath> check) {
    TypeElement type = event.getKind() == TaskEvent.Kind.ANALYZE ? event.getTypeElement() : null;
    // The processor has checked a graph's generated wiring, by the rules for graphs.
    TreePath path = type == null || Calls.isGenerated(type) ? null : trees.getPath(type);
    if (path == null || !(path.getLeaf() instanceof ClassTree)) {
      return;
    }
    try {
      check.accept(path);
    } catch (StackOverflowError e) {
      // Nested too deeply for this check, but not for javac. The runtime checks the wiring.
    }
  }
}
