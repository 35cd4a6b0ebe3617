package weft.processor.wiring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles sources one after another into a folder, as the modules of a build would be. */
public record Workspace(Path folder) {
  private static final Pattern TAG = Pattern.compile("\\[Weft/(\\w+)]");

  /** A diagnostic, with its tag or, if it is javac's own, its whole text in that place. */
  public record Report(String file, int line, String tag, Diagnostic.Kind kind, String text) {}

  static String resource(String name) throws IOException {
    try (InputStream in = Workspace.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** A workspace in which the stubs of {@code Jobs} exist as class files only. */
  static Workspace withLibrary(Path folder) throws IOException {
    Workspace workspace = new Workspace(folder);
    List<Report> reports = workspace.compile("Jobs", resource("Jobs.java"));
    if (!reports.isEmpty()) {
      throw new AssertionError(reports);
    }
    return workspace;
  }

  public Path classes() {
    return folder.resolve("classes");
  }

  public List<Report> compile(String name, String source, String... options) throws IOException {
    Path file = Files.writeString(Files.createDirectories(folder).resolve(name + ".java"), source);
    return compile(List.of(file), options);
  }

  /** A later option overrides an earlier one. */
  public List<Report> compile(List<Path> sources, String... moreOptions) throws IOException {
    List<String> options =
        new ArrayList<>(List.of("-d", Files.createDirectories(classes()).toString()));
    options.addAll(List.of(moreOptions));
    return compileInPlace(sources, options);
  }

  /** Unless an option says otherwise, javac writes each class beside its source. */
  public List<Report> compileInPlace(List<Path> sources, List<String> moreOptions)
      throws IOException {
    String classPath = System.getProperty("java.class.path");
    List<String> options =
        new ArrayList<>(
            List.of(
                "-s",
                Files.createDirectories(folder.resolve("generated")).toString(),
                "-cp",
                classes() + File.pathSeparator + classPath,
                "-processorpath",
                classPath,
                "-Xmaxerrs",
                "100000",
                "-Xmaxwarns",
                "100000"));
    options.addAll(moreOptions);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      javac
          .getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources))
          .call();
    }
    List<Report> reports = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      String text = diagnostic.getMessage(Locale.ROOT);
      Matcher tag = TAG.matcher(text);
      reports.add(
          new Report(
              diagnostic.getSource() == null ? "" : diagnostic.getSource().getName(),
              (int) diagnostic.getLineNumber(),
              tag.lookingAt() ? tag.group(1) : text,
              diagnostic.getKind(),
              text));
    }
    return reports;
  }
}
