package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.Compiler.JAVAC;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A stub accepts null wherever its task does. */
class NullnessTest {
  private static final String[] PARAMETERS = {
    "@Nullable String plain",
    "List<@Nullable String> slots",
    "Map<String, ? extends @Nullable List<? super @Nullable Integer>> deep",
    "@Nullable String[] elements",
    "String @Nullable [] array",
    "int[] @Nullable [] rows",
    "Map. @Nullable Entry<String, @Nullable String> entry",
    "@CheckForNull Map.Entry<String, String> declared",
    "@CheckForNull String[] declaredArray",
    "@Null String[] both"
  };

  @TempDir Path folder;

  private static Build engine(Compiler compiler, Path folder, String members) throws IOException {
    return new Build(compiler, folder)
        .options(compiler == JAVAC ? "-Xlint:-processing" : "-g")
        .source("engine/CheckForNull.java", annotation("CheckForNull", "PARAMETER"))
        .source("engine/Null.java", annotation("Null", "PARAMETER, TYPE_USE"))
        .source(
            "engine/Hud.java",
            """
            package engine;
            import java.util.*;
            import org.jspecify.annotations.*;
            import weft.annotations.*;
            public class Hud { %s }
            """
                .formatted(members));
  }

  private static String annotation(String name, String targets) {
    return """
        package engine;
        import static java.lang.annotation.ElementType.*;
        @java.lang.annotation.Target({%s}) public @interface %s {}
        """
        .formatted(targets, name);
  }

  private static String show() {
    return "@Task public static void show(" + String.join(", ", PARAMETERS) + ") {}";
  }

  private static String oneLine(String source) {
    return source.replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @EnumSource
  void stubRepeatsEachAnnotationWhereItStands(Compiler compiler) throws IOException {
    Build build = engine(compiler, folder, show()).passes();

    assertThat(oneLine(build.generated().get("engine/Tasks_Hud.java"))).contains(PARAMETERS);
  }

  @Test
  void graphOfAnotherModuleRepeatsThemToo() throws IOException {
    Build game =
        new Build(JAVAC, folder.resolve("game"))
            .with(LintProcessor.class, true)
            .using(engine(JAVAC, folder.resolve("engine"), show()).passes())
            .source(
                "Game.java",
                "@weft.annotations.TaskGraph(include = engine.Hud.class) class Game {}")
            .passes();

    assertThat(oneLine(game.generated().get("Graph_Game.java"))).contains(PARAMETERS);
  }

  @Test
  void boundsAndVarargsKeepTheirsButFuturesShareOneClass() throws IOException {
    String tasks =
        """
        @Task static <T extends @Nullable Object> void keep(@NonNull T one, @Nullable T other) {}
        @Task static void say(@Nullable String @Nullable ... words) {}
        @Task static void fill(@WriteFuture List<@Nullable String> names) {}
        @Task static void read(@ReadFuture List<String> names) {}
        """;

    var generated = engine(JAVAC, folder, tasks).passes().generated();

    assertThat(oneLine(generated.get("engine/Tasks_Hud.java")))
        .contains(
            "<T extends @Nullable Object> TaskHandle pushKeep(",
            "@NonNull T one, @Nullable T other",
            "@Nullable String @Nullable ... words",
            "pushFill(Launch launch, TaskFuture<List<String>> names)");
    assertThat(generated)
        .containsOnlyKeys("engine/Tasks_Hud.java", "engine/Future_List_String.java");
  }
}
