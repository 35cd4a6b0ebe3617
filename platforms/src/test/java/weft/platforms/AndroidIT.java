package weft.platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.platforms.Programs.RUNTIME;
import static weft.platforms.Programs.TOUR;

import com.android.tools.r8.R8;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The build has already checked each method that the runtime and the tour call. */
class AndroidIT {
  private static final Path SIGNATURE = Path.of(System.getProperty("android.signature"));

  @TempDir Path folder;

  @Test
  void tourRunsWithoutTheClassesThatAndroidLacks() throws Exception {
    Programs.assertTourRuns(
        folder,
        "-cp",
        System.getProperty("java.class.path"),
        WithAndroidClasses.class.getName(),
        SIGNATURE.toString());
  }

  @Test
  void r8WritesDexWithNoWarningAboutThem() throws Exception {
    AndroidClasses.writeLibrary(SIGNATURE, folder.resolve("android.jar"));
    Files.writeString(folder.resolve("game.pro"), ShrinkersIT.RULES_OF_THE_GAME);

    assertThat(
            Programs.java(
                folder,
                "-cp",
                Programs.jarOf(R8.class).toString(),
                R8.class.getName(),
                "--release",
                "--min-api",
                "26",
                "--lib",
                "android.jar",
                "--pg-conf",
                "game.pro",
                "--output",
                ".",
                TOUR.toString(),
                RUNTIME.toString()))
        .isEqualTo(ShrinkersIT.OF_ANY_TWO_JARS);
    assertThat(folder.resolve("classes.dex")).isNotEmptyFile();
  }
}
