package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.builds.Jars.ANNOTATIONS;
import static weft.processor.builds.Jars.ECJ;
import static weft.processor.builds.Jars.LOMBOK;
import static weft.processor.builds.Jars.PROCESSOR;
import static weft.processor.builds.Jars.RUNTIME;
import static weft.processor.builds.Jars.path;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The three jars, and nothing else, on a compiler's command line. */
class CompilersIT {
  private static final List<String> STRICT = List.of("-Xlint:all", "-Werror");
  private static final String LIBRARIES = path(RUNTIME, ANNOTATIONS, "out/engine");
  private static final String PROGRAM = path(RUNTIME, "out/engine", "out/app");

  @TempDir Path folder;
  private Project game;

  @BeforeEach
  void copyGame() throws IOException {
    game = Project.copy("game", folder);
  }

  @ParameterizedTest
  @EnumSource
  void classPath(Jdk jdk) throws Exception {
    assertThat(onClassPath(jdk, "engine").succeeds()).isEmpty();
    assertThat(onClassPath(jdk, "app").succeeds()).isEmpty();
    assertThat(jdk.java(folder, "-cp", PROGRAM, "game.Main").succeeds())
        .isEqualTo(Project.GAME_OUTPUT);

    game.miswire();
    assertThat(onClassPath(jdk, "app").fails())
        .contains("Main.java:21: error: [Weft/NoWriter]", "\n1 error\n");
  }

  @ParameterizedTest
  @CsvSource({
    "OF_THIS_BUILD, --processor-path",
    "JDK_25, --processor-path",
    "OF_THIS_BUILD, --processor-module-path"
  })
  void modulePath(Jdk jdk, String processorOption) throws Exception {
    assertThat(onModulePath(jdk, processorOption, "engine").succeeds()).isEmpty();
    assertThat(onModulePath(jdk, processorOption, "app").succeeds()).isEmpty();
    assertThat(jdk.java(folder, "-p", PROGRAM, "-m", "game/game.Main").succeeds())
        .isEqualTo(Project.GAME_OUTPUT);

    game.miswire();
    assertThat(onModulePath(jdk, processorOption, "app").fails())
        .contains("Main.java:21: error: [Weft/NoWriter]", "\n1 error\n");
  }

  @Test
  void ecjGeneratesWhatJavacDoesAndChecksGraphs() throws Exception {
    assertThat(ecj("engine").succeeds()).isEmpty();
    assertThat(ecj("app").succeeds()).isEmpty();
    assertThat(Jdk.OF_THIS_BUILD.java(folder, "-cp", PROGRAM, "game.Main").succeeds())
        .isEqualTo(Project.GAME_OUTPUT);
    var byEcj = game.javaFiles("out");

    onClassPath(Jdk.OF_THIS_BUILD, "engine").succeeds();
    onClassPath(Jdk.OF_THIS_BUILD, "app").succeeds();
    assertThat(game.javaFiles("out")).isEqualTo(byEcj);

    game.breakGraph();
    assertThat(ecj("app").fails())
        .contains("Game.java (at line 11)", "[Weft/NoWriter]", "1 problem (1 error)");
  }

  @ParameterizedTest
  @CsvSource({
    "OF_THIS_BUILD, true, Shop, -Xlint:processing",
    "OF_THIS_BUILD, false, Shop, -Xlint:processing",
    "JDK_25, true, Shop, -Xlint:processing",
    "OF_THIS_BUILD, true, Delegating, -Xlint:processing",
    "OF_THIS_BUILD, false, Delegating, -Xlint:processing",
    "OF_THIS_BUILD, false, Plain, -Xlint:processing",
    "OF_THIS_BUILD, true, OnlyVal, -Xlint:processing",
    "OF_THIS_BUILD, false, OnlyVal, -Xlint:-processing"
  })
  void besideLombok(Jdk jdk, boolean lombokFirst, String main, String lint, @TempDir Path shop)
      throws Exception {
    Project.copy("lombok", shop);
    String processors = lombokFirst ? path(LOMBOK, PROCESSOR) : path(PROCESSOR, LOMBOK);

    assertThat(
            jdk.javac(
                    shop,
                    lint,
                    "-Werror",
                    "-cp",
                    path(RUNTIME, ANNOTATIONS, LOMBOK),
                    "--processor-path",
                    processors,
                    "-d",
                    "out",
                    main + ".java")
                .succeeds())
        .doesNotContain("Weft");
    assertThat(jdk.java(shop, "-cp", path(RUNTIME, "out"), main).succeeds())
        .isEqualTo("total: 10\n");
  }

  @Test
  void processorJarCannotClashWithAnotherProcessorsLibraries() throws IOException {
    try (JarFile jar = new JarFile(PROCESSOR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("weft/processor/"));
    }
  }

  @Test
  void jarsHaveTheirModuleNames() {
    assertThat(ModuleFinder.of(ANNOTATIONS, RUNTIME, PROCESSOR).findAll())
        .extracting(module -> module.descriptor().name())
        .containsExactlyInAnyOrder("weft.annotations", "weft", "weft.processor");
  }

  private Command onClassPath(Jdk jdk, String module) throws Exception {
    return jdk.javac(
        folder,
        STRICT,
        "-cp",
        LIBRARIES,
        "--processor-path",
        PROCESSOR,
        output(module),
        game.sources(module, false));
  }

  private Command onModulePath(Jdk jdk, String processorOption, String module) throws Exception {
    return jdk.javac(
        folder,
        STRICT,
        "-p",
        LIBRARIES,
        processorOption,
        PROCESSOR,
        output(module),
        game.sources(module, true));
  }

  private Command ecj(String module) throws Exception {
    return Jdk.OF_THIS_BUILD.java(
        folder,
        "-jar",
        ECJ,
        "-17",
        "-cp",
        LIBRARIES,
        "-processorpath",
        PROCESSOR,
        output(module),
        game.sources(module, false));
  }

  /** Empties the module's output folder, and gives the options that send all output there. */
  private List<String> output(String module) throws IOException {
    String out = "out/" + module;
    game.empty(out);
    return List.of("-d", out, "-s", out);
  }
}
