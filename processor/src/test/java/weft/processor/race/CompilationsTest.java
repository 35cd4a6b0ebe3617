package weft.processor.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import weft.processor.wiring.Workspace;
import weft.processor.wiring.Workspace.Report;

/** The check among other modules, failed builds, damaged class files and code that is too much. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CompilationsTest {
  private static final String IMPORTS = "import weft.annotations.*; ";
  private static final String RACY =
      IMPORTS + "class Game { @Task static void f(@Reads int[] xs) { xs[0]++; } }";

  /** The race on line 4 shows only to one who knows all the classes of the module. */
  private static final String ARMED =
      """
      package game; import weft.annotations.*;
      class Game {
        interface Weapon { void fire(int[] xs); }
        @Task static void f(Weapon weapon, @Reads int[] xs) { weapon.fire(xs); }
        @SuppressWarnings("Weft/Race") @Task static void g(@Reads int[] xs) { xs[0]++; }
        static class Laser implements Weapon { public void fire(int[] xs) { xs[0]++; } }
      }
      """;

  private Workspace workspace;

  @BeforeEach
  void makeWorkspace(@TempDir Path folder) {
    workspace = new Workspace(folder);
  }

  private Path classFile(String name) {
    return workspace.classes().resolve(name + ".class");
  }

  @Test
  void aModuleWithNoTaskTakesTheStrictOption() throws IOException {
    assertThat(workspace.compile("Plain", "class Plain {}", "-Aweft.strict")).isEmpty();
    assertThat(workspace.compile("Marked", "@Deprecated class Marked {}", "-Aweft.strict"))
        .isEmpty();
  }

  @Test
  void aHelperOfAnEarlierCompilationIsFollowedAndKeepsItsSuppression() throws IOException {
    workspace.compile(
        "Library",
        """
        class Library {
          static void loud(int[] xs) { xs[0]++; }
          @SuppressWarnings("Weft/Race") static void quiet(int[] xs) { xs[0]++; }
        }
        """);

    assertThat(
            workspace.compile(
                "Game",
                IMPORTS
                    + """
                    class Game {
                      @Task static void f(@Reads int[] xs) { Library.loud(xs); }
                      @Task static void g(@Reads int[] xs) { Library.quiet(xs); }
                    }
                    """))
        .extracting(Report::tag, Report::line)
        .containsExactly(tuple("Race", 2));
  }

  @Test
  void aLibraryInAPackageLikeTheJdksIsFollowed() throws IOException {
    workspace.compile(
        "Tuple",
        "package javax.vecmath; public class Tuple { float x; public void negate() { x = -x; } }");

    assertThat(
            workspace.compile(
                "Game",
                IMPORTS
                    + "class Game { @Task static void f(@Reads javax.vecmath.Tuple t) { t.negate(); } }"))
        .singleElement()
        .extracting(Report::text)
        .asString()
        .contains("[Weft/Race]", "writes t.x");
  }

  @Test
  void aRaceBetweenAnotherModulesTasksStandsAtTheGraphThatJoinsThem() throws IOException {
    assertThat(
            workspace.compile(
                "Library",
                IMPORTS
                    + "class Library { @Task static void f(int[] xs) { xs[0]++; } @Task static void g(int[] xs) { xs[0]--; } }"))
        .isEmpty();

    assertThat(
            workspace.compile(
                "Game",
                IMPORTS + "\n@TaskGraph(include = Library.class) class Game {}",
                "-Aweft.strict"))
        .extracting(Report::tag, Report::line)
        .containsExactly(tuple("Race", 2));
    assertThat(classFile("Game")).doesNotExist();
    assertThat(classFile("Library")).exists();

    assertThat(
            workspace.compile(
                "Game",
                IMPORTS
                    + "@SuppressWarnings(\"Weft/Race\") @TaskGraph(include = Library.class) class Game {}",
                "-Aweft.strict"))
        .isEmpty();
  }

  @Test
  void classesThatAreWrittenBesideTheirSourcesAreChecked() throws IOException {
    Path source = write("anywhere/Game.java", ARMED);

    assertThat(workspace.compileInPlace(List.of(source), List.of("-Aweft.strict")))
        .extracting(Report::tag, Report::line)
        .containsExactly(tuple("Race", 4));
    assertThat(source.resolveSibling("Game.class")).doesNotExist();
    assertThat(source.resolveSibling("Game$Laser.class")).exists();
  }

  @Test
  void modulesThatAreCompiledTogetherAreChecked() throws IOException {
    List<Path> sources =
        List.of(
            write("modules/game/module-info.java", "module game {}"),
            write("modules/game/game/Game.java", ARMED),
            write("modules/other/module-info.java", "module other {}"));

    assertThat(
            workspace.compile(
                sources,
                "--module-source-path",
                workspace.folder().resolve("modules").toString(),
                "--add-reads",
                "game=ALL-UNNAMED",
                "-Aweft.strict"))
        .extracting(Report::tag, Report::line)
        .containsExactly(tuple("Race", 4));
    assertThat(classFile("game/game/Game")).doesNotExist();
    assertThat(classFile("game/game/Game$Laser")).exists();
  }

  private Path write(String name, String text) throws IOException {
    Path file = workspace.folder().resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  @Test
  void aWarningLeavesTheClassButOlderThanItsSource() throws IOException {
    assertThat(workspace.compile("Game", RACY)).hasSize(1);

    assertThat(Files.getLastModifiedTime(classFile("Game")))
        .isLessThan(Files.getLastModifiedTime(workspace.folder().resolve("Game.java")));
  }

  @Test
  void anErrorElsewhereLeavesNoUncheckedClassWithTasks() throws IOException {
    // javac writes each class before it looks at the next.
    String source = RACY + " class Next { int i = missing(); }";

    assertThat(workspace.compile("Game", source, "-XDcompilePolicy=by todo"))
        .singleElement()
        .matches(report -> report.text().contains("missing"));
    assertThat(classFile("Game")).doesNotExist();
  }

  @Test
  void aHelperThatJavacIsNotToWriteIsNoFailure() throws IOException {
    Path helpers = Files.createDirectory(workspace.folder().resolve("helpers"));
    Files.writeString(helpers.resolve("Helper.java"), "class Helper { static void help() {} }");
    String source = RACY.replace("xs[0]++;", "xs[0]++; Helper.help();");

    assertThat(
            workspace.compile("Game", source, "-implicit:none", "-sourcepath", helpers.toString()))
        .extracting(Report::tag)
        .containsExactly("Race");
    assertThat(classFile("Game")).exists();
  }

  @Test
  void anOldClassFileIsNotCheckedInPlaceOfOneThatDidNotCompile() throws IOException {
    workspace.compile("Game", RACY);

    assertThat(workspace.compile("Game", RACY.replace("xs[0]++", "missing()")))
        .singleElement()
        .matches(report -> report.text().contains("missing"));
    assertThat(workspace.compile("Game", RACY.replace("xs[0]++", "int x"), "-proc:only")).isEmpty();
  }

  @Test
  void aClassFileThatCannotBeReadMeansSilence() throws IOException {
    List<UnaryOperator<byte[]>> damages =
        List.of(
            bytes -> Arrays.copyOf(bytes, bytes.length / 2),
            bytes -> new byte[0],
            bytes -> ByteBuffer.wrap(bytes).putShort(6, (short) 200).array(),
            CompilationsTest::withBadCode);
    String game =
        IMPORTS
            + """
            class Game {
              @Task static void f(@Reads int[] xs) { Front.pass(xs); }
              @Task static void g(@Reads int[] xs) { xs[0]++; }
            }
            """;
    workspace.compile(
        "Front",
        """
        class Front { static void pass(int[] xs) { Back.write(xs); } }
        class Back { static void write(int[] xs) { xs[0] = 5; } }
        """);
    byte[] sound = Files.readAllBytes(classFile("Back"));
    assertThat(workspace.compile("Game", game)).extracting(Report::line).containsExactly(2, 3);

    for (UnaryOperator<byte[]> damage : damages) {
      Files.write(classFile("Back"), damage.apply(sound.clone()));
      assertThat(workspace.compile("Game", game)).extracting(Report::line).containsExactly(3);
    }
  }

  @Test
  void aTaskThatARuleTripsOverSpoilsNoOtherTaskAndNoGraph() throws IOException {
    workspace.compile(
        "World",
        """
        class World { Front front; }
        class Front { Back back; }
        class Back implements Cloneable {}
        class Hit { Hit next; int count; }
        """);
    String game =
        IMPORTS
            + """
            class Game {
              @Task static void f(@Reads Hit hit, @Writes World world) { hit.next.count++; }
              @Task static void g(@Reads int[] xs) { xs[0]++; }
              @TaskGraph static class Both {
                @Task static void first(int[] xs) { xs[0]++; }
                @Task static void second(int[] xs) { xs[0]++; }
              }
            }
            """;
    assertThat(workspace.compile("Game", game)).extracting(Report::line).containsExactly(2, 3, 5);

    // ASM reads an interface with no name as a null. Only the rule for f looks so far into World.
    byte[] bytes = Files.readAllBytes(classFile("Back"));
    ByteBuffer.wrap(bytes).putShort(new ClassReader(bytes).header + 8, (short) 0);
    Files.write(classFile("Back"), bytes);

    assertThat(workspace.compile("Game", game)).extracting(Report::line).containsExactly(3, 5);
  }

  /** Turns "iconst_5, iastore" into "pop, iastore", which takes more than the stack has. */
  private static byte[] withBadCode(byte[] bytes) {
    for (int i = bytes.length - 2; ; i--) {
      if (bytes[i] == 0x08 && bytes[i + 1] == 0x4f) {
        bytes[i] = 0x57;
        return bytes;
      }
    }
  }

  @Test
  void aTaskThatIsTooMuchWorkGetsNoWordAndSpoilsNoOther() throws IOException {
    // Each method is called with all 2^16 combinations of its flags.
    String flags = list("boolean b%d", ", ");
    String methods =
        IntStream.range(0, 16)
            .mapToObj(
                i ->
                    "static void m%d(int[] xs, %s) { m%d(xs, %s); m%3$d(xs, %s); }\n"
                        .formatted(
                            i,
                            flags,
                            i + 1,
                            list("b%d", ", ").replaceFirst("\\bb" + i + "\\b", "true"),
                            list("b%d", ", ")))
            .collect(Collectors.joining());
    String source =
        IMPORTS
            + "class Game { @Task static void heavy(@Reads int[] xs) { m0(xs, %s); }\n"
                .formatted(list("false", ", "))
            + "@Task static void light(@Reads int[] xs) { xs[0]++; }\n"
            + methods
            + "static void m16(int[] xs, %s) { xs[0]++; } }".formatted(flags);

    assertThat(workspace.compile("Game", source)).extracting(Report::line).containsExactly(2);
  }

  private static String list(String pattern, String separator) {
    return IntStream.range(0, 16)
        .mapToObj(i -> pattern.replace("%d", "" + i))
        .collect(Collectors.joining(separator));
  }

  @Test
  void callsAreFollowedOnlySoDeep() throws IOException {
    String chain =
        IntStream.range(0, 3000)
            .mapToObj(i -> "static void m%d(int[] xs) { m%d(xs); }\n".formatted(i, i + 1))
            .collect(Collectors.joining());
    String source =
        IMPORTS
            + "class Game { @Task static void far(@Reads int[] xs) { m0(xs); }\n"
            + "@Task static void near(@Reads int[] xs) { m2970(xs); }\n"
            + chain
            + "static void m3000(int[] xs) { xs[0]++; } }";

    assertThat(workspace.compile("Game", source)).extracting(Report::line).containsExactly(2);
  }
}
