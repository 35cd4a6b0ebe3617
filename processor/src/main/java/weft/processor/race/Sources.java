package weft.processor.race;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Site;
import weft.processor.race.rules.Finding;
import weft.processor.race.rules.Names;

/**
 * Prints at a line of the user's source. javac prints only at a tree, and takes its trees apart as
 * it writes the classes, so those that may be needed are kept from before.
 */
final class Sources {
  /** A class with tasks, and its methods by name, in the order of the source. */
  private record Source(CompilationUnitTree file, Tree type, Map<String, List<Body>> methods) {}

  /** A method, its parameters, and every name in its body. */
  private record Body(MethodTree method, List<Tree> parameters, List<Tree> names) {}

  private final ProcessingEnvironment javac;
  private final Trees trees;
  private final Map<String, Source> sources = new HashMap<>();

  Sources(ProcessingEnvironment javac) {
    this.javac = javac;
    this.trees = Trees.instance(javac);
  }

  /** Keeps the trees of a class, unless an incremental build has only its class file. */
  void keep(String internalName, TypeElement type) {
    TreePath path = trees.getPath(type);
    if (path == null || !(path.getLeaf() instanceof ClassTree tree)) {
      return;
    }
    Map<String, List<Body>> methods = new HashMap<>();
    for (Tree member : tree.getMembers()) {
      if (member instanceof MethodTree method) {
        methods
            .computeIfAbsent(method.getName().toString(), name -> new ArrayList<>())
            .add(new Body(method, List.copyOf(method.getParameters()), namesIn(method)));
      }
    }
    sources.put(internalName, new Source(path.getCompilationUnit(), tree, methods));
  }

  private static List<Tree> namesIn(MethodTree method) {
    List<Tree> names = new ArrayList<>();
    try {
      new TreeScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
          super.scan(tree, null);
          if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
            names.add(tree);
          }
          return null;
        }
      }.scan(method.getBody(), null);
    } catch (StackOverflowError e) {
      // Nested too deeply for this scan, but not for javac. A finding then stands at the method.
    }
    return names;
  }

  /** When the source of a class was last changed, if this compilation has it. */
  Optional<Instant> lastModified(String internalName) {
    return Optional.ofNullable(sources.get(internalName))
        .map(source -> Instant.ofEpochMilli(source.file().getSourceFile().getLastModified()));
  }

  /** Prints at a method or a parameter. */
  void print(Diagnostic.Kind kind, String text, Site site) {
    print(kind, text, site, 0, "");
  }

  /** Prints on the finding's line, at the name of what is written if that is there. */
  void print(Diagnostic.Kind kind, Finding finding) {
    print(kind, finding.text(), finding.site(), finding.line(), finding.subject());
  }

  private void print(Diagnostic.Kind kind, String text, Site site, int line, String subject) {
    Source source = sources.get(Names.internal(site.type()));
    if (source == null) {
      javac.getMessager().printMessage(kind, text);
      return;
    }
    List<Body> overloads = source.methods().getOrDefault(site.method(), List.of());
    Tree at = source.type();
    if (site.overload() < overloads.size()) {
      Body body = overloads.get(site.overload());
      Tree name = nameOn(line, subject, body, source.file());
      Tree declaration =
          site.parameter() < 0 ? body.method() : body.parameters().get(site.parameter());
      at = name == null ? declaration : name;
    }
    trees.printMessage(kind, text, at, source.file());
  }

  private @Nullable Tree nameOn(int line, String subject, Body body, CompilationUnitTree file) {
    // Under -g:none there are no lines.
    if (file.getLineMap() == null) {
      return null;
    }
    SourcePositions positions = trees.getSourcePositions();
    Tree first = null;
    for (Tree name : body.names()) {
      // In a chain of calls, a name ends on its own line but starts where the chain does.
      long end = positions.getEndPosition(file, name);
      if (end > 0 && file.getLineMap().getLineNumber(end - 1) == line) {
        if (name instanceof IdentifierTree identifier
            && identifier.getName().contentEquals(subject)) {
          return name;
        }
        first = first == null ? name : first;
      }
    }
    return first;
  }
}
