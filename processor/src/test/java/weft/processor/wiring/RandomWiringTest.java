package weft.processor.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.processor.wiring.Workspace.Report;

/**
 * Correct code is never refused: random methods are compiled once against real stubs, for the
 * plugin's verdict, and once against {@link Run}, so that the JVM itself walks their paths.
 */
public class RandomWiringTest {
  private static final int METHODS = 600;
  private static final int RUNS = 200;

  @Test
  void everyRunThatReachesAnErrorIsWrongInThatWay(@TempDir Path folder) throws Exception {
    String methods = new Generator().methods();
    List<Report> errors =
        Workspace.withLibrary(Files.createDirectory(folder.resolve("checked")))
            .compile(
                "Wired",
                "import static library.Tasks_Jobs.*; import static library.Future_Jobs_Data.*;"
                    + " abstract class Wired { weft.Frame frame; abstract boolean flip(); abstract RuntimeException failure();"
                    + methods.replaceAll("@\\d+", "frame")
                    + "}")
            .stream()
            .filter(report -> !report.tag().equals("UnreadFuture"))
            .toList();
    Map<Integer, Set<String>> outcomes = run(new Workspace(folder), methods.replace("@", ""));

    int confirmed = 0;
    for (Report error : errors) {
      Set<String> seen = outcomes.getOrDefault(error.line(), Set.of());
      assertThat(seen).as("%s", error).allMatch(outcome -> outcome.contains(error.tag()));
      confirmed += seen.isEmpty() ? 0 : 1;
    }
    assertThat(confirmed).isGreaterThan(METHODS / 4);
    assertThat(errors)
        .extracting(Report::tag)
        .containsOnly("NoWriter", "WriteAfterRead", "SelfDependency");
  }

  private static Map<Integer, Set<String>> run(Workspace workspace, String methods)
      throws Exception {
    String source =
        "public class Walked extends " + Run.class.getCanonicalName() + " {" + methods + "}";
    assertThat(workspace.compile("Walked", source)).isEmpty();
    try (var loader =
        new URLClassLoader(
            new URL[] {workspace.classes().toUri().toURL()}, Run.class.getClassLoader())) {
      Run run = loader.loadClass("Walked").asSubclass(Run.class).getConstructor().newInstance();
      for (Method method : run.getClass().getDeclaredMethods()) {
        run.random.setSeed(method.getName().hashCode());
        for (int i = 0; i < RUNS; i++) {
          try {
            method.invoke(run);
          } catch (InvocationTargetException e) {
            assertThat(e.getCause()).isSameAs(Run.THROWN);
          }
        }
      }
      return run.outcomes;
    }
  }

  /** The runtime's rules for one scope, and a record of what was wrong each time at each line. */
  public static class Run {
    @SuppressWarnings("StaticAssignmentOfThrowable") // Thrown a hundred thousand times.
    static final RuntimeException THROWN = new IllegalStateException();

    final Random random = new Random();
    final Map<Integer, Set<String>> outcomes = new HashMap<>();

    public static final class Future {
      boolean written;
      boolean sealed;
    }

    public boolean flip() {
      if (random.nextInt(12) == 0) {
        throw THROWN;
      }
      return random.nextBoolean();
    }

    public RuntimeException failure() {
      return THROWN;
    }

    public Future create(int line) {
      return new Future();
    }

    public void pushWrite(int line, Future out) {
      pushCopy(line, out, null);
    }

    public void pushRead(int line, Future in) {
      pushCopy(line, null, in);
    }

    public void pushCopy(int line, Future out, Future in) {
      String refusal =
          (out != null && out.equals(in) ? "SelfDependency " : "")
              + (out != null && out.sealed ? "WriteAfterRead " : "");
      outcomes
          .computeIfAbsent(line, unused -> new HashSet<>())
          .add(refusal + (in != null && !in.written ? "NoWriter" : ""));
      if (!refusal.isEmpty()) {
        throw THROWN;
      }
      if (out != null) {
        out.written = true;
      }
      if (in != null) {
        in.sealed = true;
      }
    }
  }

  /** Writes one statement a line. {@code @} and the line's number stand for the frame. */
  private static final class Generator {
    private final Random random = new Random(1);
    private final StringBuilder text = new StringBuilder();
    private int line = 1;

    String methods() {
      for (int i = 0; i < METHODS; i++) {
        emit("public void method" + i + "() { var a = create(@); var b = create(@); all: {");
        block(3, List.of("return;", "break all;", "throw failure();"));
        emit("} pushRead(@, b); }");
      }
      return text.toString();
    }

    private void block(int depth, List<String> jumps) {
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        statement(depth, jumps);
      }
    }

    private void statement(int depth, List<String> jumps) {
      List<String> inLoop = new ArrayList<>(jumps);
      inLoop.addAll(List.of("break;", "continue;"));
      switch (random.nextInt(depth == 0 ? 7 : 14)) {
        case 0, 1, 2 -> emit("pushWrite(@, " + future() + ");");
        case 3 -> emit("pushRead(@, " + future() + ");");
        case 4 -> emit("pushCopy(@, " + future() + ", " + future() + ");");
        case 5 -> emit(pick(List.of("a", "b")) + " = create(@);");
        case 6 -> emit(pick(List.of("a", "b")) + " = " + future() + ";");
        case 7 -> around(depth, jumps, "if (flip()) {", "} else {", "}");
        case 8 -> around(depth, jumps, "if (flip()) {", pick(jumps) + " }");
        case 9 -> around(depth, inLoop, "while (flip()) {", "}");
        case 10 -> around(depth, inLoop, "do {", "} while (flip());");
        case 11 ->
            around(depth, jumps, "try {", "} catch (RuntimeException e" + depth + ") {", "}");
        case 12 -> around(depth, jumps, "try {", "} finally {", "}");
        default ->
            around(
                depth,
                jumps,
                "switch (flip() ? 0 : flip() ? 1 : 2) { case 0:",
                pick(List.of("", "break;")) + pick(List.of("case 1:", "default:")),
                "}");
      }
    }

    /** Writes the pieces with a block between each two. */
    private void around(int depth, List<String> jumps, String first, String... rest) {
      emit(first);
      for (String piece : rest) {
        block(depth - 1, jumps);
        emit(piece);
      }
    }

    private String future() {
      return pick(List.of("a", "a", "b", "b", "flip() ? a : b"));
    }

    private String pick(List<String> choices) {
      return choices.get(random.nextInt(choices.size()));
    }

    private void emit(String code) {
      text.append(code.replace("@", "@" + line++)).append('\n');
    }
  }
}
