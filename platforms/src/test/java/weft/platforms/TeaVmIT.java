package weft.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeaVmIT {
  /** TeaVM's Maven plugin has written it by now. */
  private static final Path SCRIPT = Path.of("target/javascript/classes.js").toAbsolutePath();

  @Test
  void tourRunsOnOneThreadAndWhatNeedsMoreIsRefused(@TempDir Path folder) throws Exception {
    String start = "require(process.argv[1]).main([])";

    String output = Programs.run(folder, List.of("node", "-e", start, SCRIPT.toString()));

    assertThat(output)
        .startsWith(
            "threads: 1\n" + Programs.OUTPUT.replaceFirst("There is no load history.*\n", ""))
        .containsSubsequence(
            "background: false, then true",
            "refused: A browser has one thread, so Weft cannot start \"weft-fiber-1\"",
            "refused: A browser has one thread, so Weft cannot start \"weft-audio\"",
            "refused: This wait would never end",
            "later: true",
            "refused: ",
            "parent",
            "child")
        .endsWith("the end\n");
  }
}
