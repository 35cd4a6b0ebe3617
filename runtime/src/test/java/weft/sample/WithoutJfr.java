package weft.sample;

import java.io.IOException;
import java.nio.file.Path;
import weft.Scheduler;
import weft.profile.Profiler;

/** A program that profiles a frame and prints its modules. It is in no package of the module. */
public final class WithoutJfr {
  private WithoutJfr() {}

  public static void main(String[] args) throws IOException {
    Profiler profiler = Profiler.ring(1);
    try (Scheduler scheduler = Scheduler.builder().profiler(profiler).build()) {
      scheduler.run(scope -> scope.push("update", task -> {}));
    }
    profiler.capture().writeHtml(Path.of(args[0]));
    System.out.print(ModuleLayer.boot().modules().stream().map(Module::getName).sorted().toList());
  }
}
