package weft.processor;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** The compilers that the processor is tested on, each with its warnings on. */
enum Compiler {
  JAVAC {
    @Override
    List<Report> compile(List<String> options, List<Path> files) throws IOException {
      JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
      var diagnostics = new DiagnosticCollector<JavaFileObject>();
      List<String> all =
          new ArrayList<>(
              List.of("-Xlint:all,-auxiliaryclass,-classfile,-path", "-Xmaxerrs", "1000"));
      all.addAll(options);
      try (var manager = javac.getStandardFileManager(diagnostics, Locale.ROOT, null)) {
        javac
            .getTask(
                null, manager, diagnostics, all, null, manager.getJavaFileObjectsFromPaths(files))
            .call();
      }
      return diagnostics.getDiagnostics().stream()
          .map(
              each ->
                  new Report(
                      each.getKind() == Diagnostic.Kind.ERROR,
                      each.getSource() == null ? "" : each.getSource().getName(),
                      (int) each.getLineNumber(),
                      each.getMessage(Locale.ROOT)))
          .toList();
    }
  },

  ECJ {
    @Override
    List<Report> compile(List<String> options, List<Path> files) {
      List<String> all = new ArrayList<>(List.of("-17", "-maxProblems", "1000"));
      all.addAll(options);
      files.forEach(file -> all.add(file.toString()));
      StringWriter output = new StringWriter();
      PrintWriter printer = new PrintWriter(output);
      boolean passed = BatchCompiler.compile(all.toArray(String[]::new), printer, printer, null);
      List<Report> reports = new ArrayList<>();
      for (Matcher problem = ECJ_PROBLEM.matcher(output.toString()); problem.find(); ) {
        boolean error = problem.group(1).equals("ERROR");
        String file = problem.group(2);
        String text = problem.group(4).strip();
        // It finds much to say of the programs, which are odd on purpose.
        if (error || text.contains("[Weft/") || file.contains(Build.GENERATED)) {
          reports.add(new Report(error, file, Integer.parseInt(problem.group(3)), text));
        }
      }
      if (!passed && reports.stream().noneMatch(Report::error)) {
        reports.add(new Report(true, "", 0, output.toString()));
      }
      return reports;
    }
  };

  private static final Pattern ECJ_PROBLEM =
      Pattern.compile(
          "(?s)\\d+\\. (ERROR|WARNING) in (\\V+) \\(at line (\\d+)\\).*?\\^\\R(.*?)\\R-{10}");

  /** An error or a warning. */
  record Report(boolean error, String file, int line, String text) {}

  abstract List<Report> compile(List<String> options, List<Path> files) throws IOException;
}
