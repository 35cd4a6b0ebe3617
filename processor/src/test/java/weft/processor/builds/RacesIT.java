package weft.processor.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.processor.builds.Jars.ANNOTATIONS;
import static weft.processor.builds.Jars.PROCESSOR;
import static weft.processor.builds.Jars.RUNTIME;
import static weft.processor.builds.Jars.path;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The check of task bodies in real builds. The game's task writes through a helper's helper. */
class RacesIT {
  private static final String FINDING =
      "[Weft/Race] Rules.award declares @ReadFuture contacts, but writes contacts.count.";

  private static final String RULES = "app/src/main/java/game/Rules.java";
  private static final String COUNTER = "app/src/main/java/game/Counter.java";

  private Project game;

  @BeforeEach
  void copyGame(@TempDir Path folder) throws IOException {
    game = Project.copy("game", folder);
    game.edit(RULES, "contacts.count * pointsEach", "Tally.of(contacts) * pointsEach");
    Files.writeString(
        folder.resolve("app/src/main/java/game/Tally.java"),
        "package game; class Tally { static int of(engine.Contacts c) { return Counter.count(c); } }");
    Files.writeString(
        folder.resolve(COUNTER),
        "package game; class Counter { static int count(engine.Contacts c) { return c.count; } }");
  }

  /** The write itself is in the other module. */
  private void race() throws IOException {
    game.edit(COUNTER, "return c.count;", "c.addAll(c); return c.count;");
  }

  @ParameterizedTest
  @CsvSource({
    "OF_THIS_BUILD, -p, -g, Rules.java:11",
    "JDK_25, -p, -g:none, Rules.java:10",
    "JDK_25, -cp, -g, Rules.java:11"
  })
  void javac(Jdk jdk, String pathOption, String debug, String place) throws Exception {
    race();
    List<Object> options =
        List.of(
            "-Aweft.strict",
            debug,
            pathOption,
            path(RUNTIME, ANNOTATIONS, "out/engine"),
            "--processor-path",
            PROCESSOR);
    boolean modular = pathOption.equals("-p");

    jdk.javac(game.root(), options, "-d", "out/engine", game.sources("engine", modular)).succeeds();
    assertThat(
            jdk.javac(game.root(), options, "-d", "out/app", game.sources("app", modular)).fails())
        .contains(place + ": error: " + FINDING, "which calls Contacts.addAll");
  }

  @Test
  void mavenFailsEachTimeUnderStrictAndUnderWerror() throws Exception {
    race();
    assertThat(maven().fails()).contains("Rules.java:[11,", FINDING);
    assertThat(maven().fails()).contains(FINDING);

    game.edit("pom.xml", "-Aweft.strict", "-Werror");
    assertThat(maven().fails()).contains(FINDING);
    assertThat(maven().fails()).contains(FINDING);
  }

  private Command maven() throws Exception {
    return Maven.run(game, "--offline", "compile");
  }

  @Nested
  @ExtendWith(Gradle.class)
  @ResourceLock(Gradle.DAEMON)
  class UnderGradle {
    @Test
    void anEditTwoCallsAwayFailsEachBuildUntilItIsSuppressed() throws Exception {
      // With a module descriptor, Gradle recompiles more than it must.
      Files.delete(game.root().resolve("engine/src/main/java/module-info.java"));
      Files.delete(game.root().resolve("app/src/main/java/module-info.java"));
      gradle().succeeds();

      race();
      assertThat(gradle().fails()).contains(FINDING).doesNotContain("Full recompilation");
      assertThat(gradle().fails()).contains(FINDING);

      game.edit(RULES, "@Task", "@SuppressWarnings(\"Weft/Race\") @Task");
      gradle().succeeds();
      // Now the processor has the task only as a class file.
      game.edit(COUNTER, "c.addAll(c);", "c.count++;");
      assertThat(gradle().succeeds()).contains("Incremental compilation of");
    }

    private Command gradle() throws Exception {
      return Gradle.run(game, "--offline", "--info", "classes");
    }
  }
}
