package weft.teavm;

import java.util.regex.Pattern;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Rewrites the runtime's classes as TeaVM reads them. TeaVM finds it on the class path. */
public final class WeftPlugin implements TeaVMPlugin {
  private static final Pattern RUNTIME =
      Pattern.compile("weft\\.([^.]+|(internal|load|profile|spi)\\..+)");

  /**
   * Never used in a browser, though TeaVM cannot tell, and would miss the classes that they name.
   */
  private static final Pattern FOR_A_JVM =
      Pattern.compile("weft\\.internal\\.trace\\.(JfrEvents|JvmPauses).*");

  /** For TeaVM. */
  public WeftPlugin() {}

  @Override
  public void install(TeaVMHost host) {
    host.add((type, context) -> Polyfills.addTo(type));
    host.add(WeftPlugin::rewrite);
  }

  private static void rewrite(ClassHolder type, ClassHolderTransformerContext context) {
    if (!RUNTIME.matcher(type.getName()).matches()) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() == null) {
        continue;
      }
      if (FOR_A_JVM.matcher(type.getName()).matches()) {
        ProgramEmitter.create(method, context.getHierarchy())
            .construct(UnsupportedOperationException.class)
            .raise();
      } else {
        StandIns.redirectCalls(method.getProgram(), context.getHierarchy());
      }
    }
  }
}
