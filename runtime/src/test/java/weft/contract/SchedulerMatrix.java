package weft.contract;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import weft.Scheduler;

/** Gives an {@link EachScheduler} test one invocation for each configuration. */
final class SchedulerMatrix implements TestTemplateInvocationContextProvider {
  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    Method test = context.getRequiredTestMethod();
    EachScheduler each = requireNonNull(test.getAnnotation(EachScheduler.class));
    long seed = Long.getLong("weft.shuffleSeed", test.getName().hashCode());
    Stream.Builder<TestTemplateInvocationContext> runs = Stream.builder();
    for (boolean checks : each.checks()) {
      for (int threads : each.threads()) {
        runs.add(new Run(new Rig(threads, checks, null)));
        if (threads == 1 && each.shuffled()) {
          runs.add(new Run(new Rig(1, checks, checks ? seed : ~seed)));
        }
      }
    }
    return runs.build();
  }

  private record Run(Rig rig) implements TestTemplateInvocationContext, ParameterResolver {
    @Override
    public String getDisplayName(int invocation) {
      return rig.toString();
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(this, new Watchdog(rig));
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      Class<?> type = parameter.getParameter().getType();
      return type == Rig.class || type == Scheduler.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Rig.class ? rig : rig.withEveryQueue();
    }
  }
}
