package weft.processor.wiring;

import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.processor.wiring.Workspace.Report;

/** The calls are in a module with no task, and the stubs' class files have no names. */
class SwappedArgumentsTest {
  private static Workspace workspace;

  @BeforeAll
  static void compileLibrary(@TempDir Path folder) throws IOException {
    workspace = new Workspace(folder);
    assertThat(
            workspace.compile(
                "Fx",
                """
                import weft.annotations.*;
                @TaskGraph class Fx {
                  @Task static void fade(@Writes float[] alpha, float time) {}
                  @Task static void blur(@Reads float[] source, @Writes float[] target, float dt) {}
                }
                class Text { @Task static void log(int width, long height, int x, int... y) {} }
                """,
                "-g:none"))
        .isEmpty();
  }

  private static List<Report> call(String statements, String... options) throws IOException {
    return workspace.compile(
        "Game",
        "class Game { float[] alpha, source, target, other; float time, dt; int width, height, x, y;\n"
            + "void run(weft.Frame frame, Game game) {\n"
            + statements
            + "\n} }",
        options);
  }

  @Test
  void theMessageNamesEachVariableAndTheOrder() throws IOException {
    assertThat(call("Graph_Fx.push(frame, source, dt, alpha, target, game.time);"))
        .extracting(Report::line, Report::kind, report -> report.text().replaceAll("\\s+", " "))
        .containsExactly(
            tuple(
                3,
                WARNING,
                "[Weft/SwappedArguments] This call of Graph_Fx.push passes source as alpha, dt as time,"
                    + " alpha as source, time as dt. After the launch, it takes alpha, time, source,"
                    + " target, dt. Pass them in that order."));
  }

  @Test
  void itIsAnErrorUnderStrict() throws IOException {
    assertThat(call("Tasks_Fx.pushBlur(frame, target, source, dt);", "-Aweft.strict", "-g:none"))
        .extracting(Report::tag, Report::kind)
        .containsExactly(tuple("SwappedArguments", ERROR));
  }

  @Test
  void whatMayWellBeMeantGetsNoWord() throws IOException {
    for (String statements :
        List.of(
            "Graph_Fx.push(frame, alpha, time, source, target, dt);",
            "Graph_Fx.push(frame, source, dt, source, target, dt);",
            "Tasks_Fx.pushBlur(frame, target, other, time);",
            "Tasks_Fx.pushBlur(frame, source, target, dt); Tasks_Fx.pushBlur(frame, target, source, dt);",
            "Tasks_Text.pushLog(frame, height, width, y, x); Tasks_Text.pushLog(frame, 1, 2, 3);",
            "@SuppressWarnings(\"Weft/SwappedArguments\") var done = Tasks_Fx.pushBlur(frame, target, source, dt);")) {
      assertThat(call(statements)).as(statements).isEmpty();
    }
  }
}
