package weft.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import weft.Scheduler;

class AllocationTest {
  @Test
  void warmFramesOfGeneratedCodeAllocateNothing(@TempDir Path folder) throws Exception {
    Build build = new Build(Compiler.JAVAC, folder).passes(Build.resource("programs/garbage"));

    assertThat(build.run(Scheduler.builder().threads(1).checks(false))).containsExactly(0L);
  }
}
