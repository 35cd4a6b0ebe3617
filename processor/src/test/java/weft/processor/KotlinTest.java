package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.JAVAC;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java that kapt shows for Kotlin, with bodies. {@code KotlinIT} runs kapt itself. */
class KotlinTest {
  private static final String WORLD =
      """
      import weft.annotations.*;
      @kotlin.Metadata class World {
        @kotlin.jvm.JvmStatic @Task static void move(@Writes StringBuilder log) { log.append("move "); }
        @Task static void cull$game(@Writes StringBuilder log) { log.append("cull "); }

        @kotlin.Metadata static class Companion {
          @kotlin.jvm.JvmStatic @Task void move(@Writes StringBuilder log) { World.move(log); }
          @Task void draw(@Writes StringBuilder log) { log.append("draw "); }
        }
      }
      """;

  @TempDir Path folder;

  private Build kotlin(String name) throws IOException {
    return new Build(JAVAC, folder.resolve(name))
        .options("-Xlint:-processing")
        .source("kotlin/Metadata.java", "package kotlin; public @interface Metadata {}")
        .source("kotlin/jvm/JvmStatic.java", "package kotlin.jvm; public @interface JvmStatic {}");
  }

  private static String main(String graph, String pushes) {
    return """
        import weft.annotations.*;
        @TaskGraph(%s)
        public class Main {
          public static String run(weft.Scheduler scheduler) {
            var log = new StringBuilder();
            try (var frame = scheduler.beginFrame()) { %s; }
            return log.toString();
          }
        }
        """
        .formatted(graph, pushes);
  }

  private Build game(String graph, String pushes) throws IOException {
    return kotlin("game").source("World.java", WORLD).source("Main.java", main(graph, pushes));
  }

  @Test
  void stubsOfTheFirstReleaseAreDeprecatedAndWork() throws Exception {
    Build game =
        game(
            "include = World.class",
            """
            Tasks_World.pushCull(frame, log);
            Tasks_World.pushCull$game(frame, log);
            Tasks_World_Companion.pushMove(frame, new World.Companion(), log);
            Tasks_World_Companion.pushDraw(frame, new World.Companion(), log)
            """);

    assertThat(game.compile())
        .extracting(report -> report.text().replaceAll("\\(.*\\)", ""))
        .containsExactly(
            "pushCull$game in Tasks_World has been deprecated",
            "pushMove in Tasks_World_Companion has been deprecated");
    assertThat(game.run()).containsOnly("cull cull move draw ");
  }

  @Test
  void graphOfTheCompanionAloneHasItsStaticTasks() throws Exception {
    Build game =
        game(
            "include = World.Companion.class",
            "Graph_Main.push(frame, new World.Companion(), log)");

    assertThat(game.passes().run()).containsOnly("move draw ");
  }

  @Test
  void graphOfBothHasThemOnce() throws Exception {
    Build game =
        game(
            "include = World.class, steps = @Step(World.Companion.class)",
            "Graph_Main.push(frame, new World.Companion(), log)");

    assertThat(game.passes().run()).containsOnly("move cull draw ");
  }

  @Test
  void mistakeIsReportedOnce() throws IOException {
    Build game = kotlin("game").source("World.java", WORLD.replace("move(@", "move(@Index @"));

    assertThat(game.compile()).singleElement().matches(report -> report.line() == 3);
  }

  @Test
  void graphCallsTheMangledStubOfAReleasedLibrary() throws Exception {
    Build library =
        kotlin("library")
            .options("-proc:none")
            .source(
                "Hud.java",
                """
                @kotlin.Metadata class Hud {
                  @weft.annotations.Task static void draw$hud(StringBuilder log) { log.append("draw"); }
                }
                """)
            .source(
                "Tasks_Hud.java",
                """
                @weft.spi.Generated class Tasks_Hud {
                  @weft.spi.Stub(task = "Hud.draw$hud", index = 0, parameters = "argument log")
                  static weft.TaskHandle pushDraw$hud(weft.Launch launch, StringBuilder log) {
                    return launch.push("Hud.draw$hud", scope -> Hud.draw$hud(log));
                  }
                }
                """)
            .passes();

    Build game =
        new Build(JAVAC, folder.resolve("game"))
            .using(library)
            .source("Main.java", main("include = Hud.class", "Graph_Main.push(frame, log)"));

    assertThat(game.passes().run()).containsOnly("draw");
  }
}
