package weft.platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static weft.platforms.Programs.RUNTIME;
import static weft.platforms.Programs.TOUR;

import com.android.tools.r8.R8;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Shrunk, optimised and obfuscated, with no rule for Weft but those in its jar. */
class ShrinkersIT {
  static final String RULES_OF_THE_GAME =
      """
      -keep class tour.JvmMain { public static void main(java.lang.String[]); }
      -repackageclasses
      -allowaccessmodification
      """;

  /** What R8 says whenever it is given two jars. */
  static final String OF_ANY_TWO_JARS =
      "Warning: Resource 'META-INF/MANIFEST.MF' already exists.\n";

  @TempDir Path folder;

  @BeforeEach
  void writeRules() throws IOException {
    Files.writeString(folder.resolve("game.pro"), RULES_OF_THE_GAME);
  }

  @Test
  void proGuard() throws Exception {
    Files.copy(RUNTIME, Files.createDirectory(folder.resolve("libs")).resolve("weft-runtime.jar"));
    String page = Files.readString(Path.of("../docs/platforms.md"));
    String documented = page.substring(page.indexOf("-injars")).split("```", 2)[0];
    Files.writeString(
        folder.resolve("jars.pro"),
        """
        -injars '%s'
        %s
        -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
        -outjars small.jar
        """
            .formatted(TOUR, documented));

    String classPath = System.getProperty("java.class.path");
    assertThat(
            Programs.java(folder, "-cp", classPath, "proguard.ProGuard", "@jars.pro", "@game.pro"))
        .isEqualTo("ProGuard, version 7.7.0\n");
    assertShrunkTourRuns();
    assertThat(mostLocals()).as("the locals of StackGuard's frame").isGreaterThan(500);
  }

  private int mostLocals() throws IOException {
    int most = 0;
    try (JarFile jar = new JarFile(folder.resolve("small.jar").toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          ClassNode type = new ClassNode();
          new ClassReader(jar.getInputStream(entry)).accept(type, 0);
          for (MethodNode method : type.methods) {
            most = Math.max(most, method.maxLocals);
          }
        }
      }
    }
    return most;
  }

  @Test
  void r8() throws Exception {
    assertThat(
            Programs.java(
                folder,
                "-cp",
                Programs.jarOf(R8.class).toString(),
                R8.class.getName(),
                "--release",
                "--classfile",
                "--lib",
                System.getProperty("java.home"),
                "--pg-conf",
                "game.pro",
                "--output",
                "small.jar",
                TOUR.toString(),
                RUNTIME.toString()))
        .isEqualTo(OF_ANY_TWO_JARS);
    assertShrunkTourRuns();
  }

  private void assertShrunkTourRuns() throws Exception {
    try (JarFile jar = new JarFile(folder.resolve("small.jar").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .doesNotContain("weft/Scheduler.class", "tour/Graph_World.class");
    }
    Programs.assertTourRuns(folder, "-cp", "small.jar", "tour.JvmMain");
  }
}
