package weft.processor;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import weft.processor.check.Places;
import weft.processor.model.Site;
import weft.processor.parse.Annotations;
import weft.processor.parse.Classes;
import weft.processor.report.Problem;
import weft.processor.report.Tag;

/** Turns sites into the user's lines, for diagnostics. Good for one round. */
final class Printer implements Places {
  private final ProcessingEnvironment environment;
  private final Classes classes;

  Printer(ProcessingEnvironment environment, Classes classes) {
    this.environment = environment;
    this.classes = classes;
  }

  /** Also when a build tool has wrapped the environment. */
  static boolean isJavac(ProcessingEnvironment environment) {
    return isOfJavac(environment.getElementUtils());
  }

  private static boolean isOfJavac(Object object) {
    return object.getClass().getName().startsWith("com.sun.tools.javac.");
  }

  void print(Problem problem) {
    // ecj may lose the position of a parameter.
    Site site = isJavac(environment) ? problem.site() : problem.site().atParameter(-1);
    Element element = classes.find(site);
    AnnotationMirror step =
        element != null && site.method().isEmpty() && site.parameter() >= 0
            ? Annotations.step(element, site.parameter())
            : null;
    if (step == null) {
      print(problem, element);
    } else {
      environment.getMessager().printMessage(kind(problem), problem.text(), element, step);
    }
  }

  /** For a class that cannot be found again by its name. */
  void print(Problem problem, @Nullable Element element) {
    environment.getMessager().printMessage(kind(problem), problem.text(), element);
  }

  private Diagnostic.Kind kind(Problem problem) {
    return problem.tag().kind(Tag.isStrict(environment.getOptions()));
  }

  @Override
  public String describe(Site site) {
    Element method = classes.find(site.atParameter(-1));
    // Only javac's own environment has trees; ecj may run where their classes are missing.
    String line = isOfJavac(environment) && method != null ? Lines.of(environment, method) : null;
    return line == null
        ? site.type().nestedName() + "." + site.method()
        : site.method() + " (" + line + ")";
  }

  /** A class of its own, so that javac's classes are loaded only under javac. */
  private static final class Lines {
    static @Nullable String of(ProcessingEnvironment environment, Element element) {
      Trees trees = Trees.instance(environment);
      TreePath path = trees.getPath(element);
      if (path == null) {
        return null;
      }
      // The return type is on the line of the name, which annotations often are not.
      Tree tree = path.getLeaf() instanceof MethodTree method ? method.getReturnType() : null;
      CompilationUnitTree file = path.getCompilationUnit();
      long start = tree == null ? -1 : trees.getSourcePositions().getStartPosition(file, tree);
      if (start < 0 || file.getLineMap() == null) {
        return null;
      }
      String name = file.getSourceFile().getName().replace('\\', '/');
      return name.substring(name.lastIndexOf('/') + 1)
          + ":"
          + file.getLineMap().getLineNumber(start);
    }
  }
}
