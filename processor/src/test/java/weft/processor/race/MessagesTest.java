package weft.processor.race;

import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import weft.processor.wiring.Workspace;
import weft.processor.wiring.Workspace.Report;

/** What a finding says, and how grave it is. */
class MessagesTest {
  private static final String IMPORTS =
      "import java.util.*; import weft.annotations.*; import com.badlogic.gdx.utils.Array; ";

  @TempDir Path folder;

  private List<Report> compile(String source, String... options) throws IOException {
    return new Workspace(folder).compile("Game", IMPORTS + source, options);
  }

  private List<String> linesOfTheFinding(String source, String... options) throws IOException {
    List<Report> reports = compile(source, options);
    assertThat(reports).hasSize(1);
    return reports.get(0).text().lines().map(String::strip).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = "docs/races.md")
  void theFindingOnAPageIsReal(String page) throws IOException {
    String write = "    enemy.velocity.set(player.position.sub(enemy.position));";
    String source =
        """
        import com.badlogic.gdx.math.Vector2;
        class Game {
          static class Ship { final Vector2 position = new Vector2(), velocity = new Vector2(); }

          @Task
          static void aim(@Reads Ship player, @Writes Ship enemy) {
        %s
          }
        }
        """;
    List<String> lines = linesOfTheFinding(source.formatted(write), "-Aweft.strict");

    assertThat(Path.of(System.getProperty("weft.root", ".."), page))
        .content()
        .containsIgnoringWhitespaces(
            "Game.java:7: error: " + lines.get(0) + write + "^" + lines.get(1) + lines.get(2));
  }

  @Test
  void aLongChainOfCallsShowsItsStartAndItsEnd() throws IOException {
    assertThat(
            linesOfTheFinding(
                """
                class Game {
                  @Task static void aim(@Reads float[] xs) { a(xs); }
                  static void a(float[] xs) { b(xs); }
                  static void b(float[] xs) { c(xs); }
                  static void c(float[] xs) { d(xs); }
                  static void d(float[] xs) { e(xs); }
                  static void e(float[] values) { values[2] = 0; }
                }
                """,
                "-g"))
        .containsExactly(
            "[Weft/Race] Game.aim declares @Reads xs, but writes xs[2].",
            "aim calls Game.a, which calls Game.b, which leads to Game.e, which writes values[2] (Game.java:7).",
            "Work on a copy or a @Scratch object, or declare @Writes xs.");
  }

  @Test
  void withNoDebugInformationItLeavesOutNamesAndLines() throws IOException {
    assertThat(
            linesOfTheFinding(
                """
                class Game {
                  @Task static void aim(@Reads float[] xs) { zero(xs); }
                  static void zero(float[] values) { values[2] = 0; }
                }
                """,
                "-g:none"))
        .contains("aim calls Game.zero, which writes to an argument.");
  }

  @Test
  void twoTasksOfAGraphEachShowTheirCalls() throws IOException {
    assertThat(
            linesOfTheFinding(
                """
                @TaskGraph class Game {
                  static int score;
                  static void add() { score++; }
                  static int get() { return score; }
                  @Task static void play() { add(); }
                  @Task static void show() { System.out.println(get()); }
                }
                """))
        .containsExactly(
            "[Weft/Race] Game.play writes the static Game.score, which Game.show reads, and nothing in Graph_Game orders the two.",
            "play calls Game.add, which writes Game.score (Game.java:3).",
            "show calls Game.get, which reads Game.score (Game.java:4).",
            "Give each a @Scratch object in its place, or let both declare one token object with @Writes.");
  }

  @Test
  void aLoopOverALibGdxCollectionIsToldWhatToDoInstead() throws IOException {
    assertThat(
            linesOfTheFinding(
                "class Game { @Task static void f(@Reads Array<String> all) { for (String s : all) {} } }"))
        .last()
        .asString()
        .contains("Loop by index");
  }

  @Test
  void butNotInAModuleThatAllocatesIterators() throws IOException {
    assertThat(
            compile(
                """
                class Game {
                  static { com.badlogic.gdx.utils.Collections.allocateIterators = true; }
                  @Task static void loop(@Reads Array<int[]> all) { for (int[] each : all) {} }
                  @Task static void write(@Reads Array<int[]> all) { for (int[] each : all) each[0]++; }
                }
                """))
        .extracting(Report::line)
        .containsExactly(4);
  }

  @Test
  void strictMakesErrorsOfTheFindingsButNotOfTheOlderWarnings() throws IOException {
    String source =
        """
        class Game {
          @Task static void race(@Reads int[] xs) { xs[0]++; }
          @Task static void guess(@Index int i, @WriteFuture List<Integer> out) {}
        }
        """;

    assertThat(compile(source))
        .extracting(Report::tag, Report::kind)
        .containsExactly(tuple("Race", WARNING), tuple("SharedPayload", WARNING));
    assertThat(compile(source, "-Aweft.strict"))
        .extracting(Report::tag, Report::kind)
        .containsExactly(tuple("Race", ERROR), tuple("SharedPayload", WARNING));
  }

  @Test
  void aRaceTakesThePlaceOfSharedPayloadUnlessTheBodiesAreNotChecked() throws IOException {
    String source =
        "class Game { @Task static void f(@Index int i, @WriteFuture Map<Integer, String> out) { out.put(i, null); } }";

    assertThat(linesOfTheFinding(source))
        .containsExactly(
            "[Weft/Race] The batches of Game.f all write out, at the same time.",
            "f calls Map.put.",
            "Give each a part of its own with @WriteFuture(merge = \"putAll\").");
    assertThat(compile(source, "-proc:only"))
        .extracting(Report::tag, Report::line)
        .containsExactly(tuple("SharedPayload", 1));
  }

  @Test
  void eachOverloadGetsItsOwnFinding() throws IOException {
    assertThat(
            compile(
                """
                class Game {
                  static void f() {}
                  @Task static void f(@Reads long[][] xs, long a, double b) {
                    xs[0][0]++;
                  }
                  @Task static <T extends List<String>> void f(@Reads T xs, boolean b) {
                    xs.clear();
                  }
                }
                """))
        .extracting(Report::line)
        .containsExactly(4, 7);
  }

  @Test
  void glfwIsNamedAndItsThreadSafeFunctionsAreLeftAlone() throws IOException {
    Workspace workspace = new Workspace(folder);
    workspace.compile(
        "GLFW",
        """
        package org.lwjgl.glfw;
        public class GLFW {
          public static native void glfwPollEvents();
          public static native double glfwGetTime();
          public static native void glfwMakeContextCurrent(long window);
        }
        """);
    workspace.compile(
        "GL11",
        "package org.lwjgl.opengl; public class GL11 { public static native void glFlush(); }");

    assertThat(
            compile(
                """
                import static org.lwjgl.glfw.GLFW.*; import static org.lwjgl.opengl.GL11.*;
                class Game {
                  @Task static void poll() { glfwPollEvents(); }
                  @Task static void flush() { glFlush(); }
                  @Task static void time() { glfwGetTime(); }
                  @Task static void load(long window) { glfwMakeContextCurrent(window); glFlush(); }
                }
                """))
        .extracting(each -> each.text().lines().findFirst().orElseThrow())
        .containsExactly(
            "[Weft/WrongThread] Game.poll may run on any thread, but reaches GLFW.",
            "[Weft/WrongThread] Game.flush may run on any thread, but reaches OpenGL.");
  }
}
