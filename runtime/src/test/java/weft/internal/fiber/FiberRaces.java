package weft.internal.fiber;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;
import weft.internal.push.Workbench;
import weft.internal.run.Completer;
import weft.internal.run.ThreadOwner;
import weft.internal.task.Flags;
import weft.internal.task.Task;

/** A fiber and its host never run at once, and a paused fiber is made ready exactly once. */
public final class FiberRaces {
  private FiberRaces() {}

  /**
   * A {@link FiberThread} gets one context and then another. Each side sees what the other wrote.
   */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class ResumeAgainstPause extends Race {
    /** A virtual one, as that ends with its body. */
    private final FiberThread fiber = new FiberThread(true);

    private final ThreadOwner[] contexts = {new ThreadOwner() {}, new ThreadOwner() {}};
    private volatile Thread fibersThread;

    /** Plain memory: a digit for each stretch, or 9 if its thread did not have the context. */
    private int stretches;

    @Actor
    @Override
    public void first() {
      while (fibersThread == null) {
        Thread.onSpinWait();
      }
      Runnable body = this::body;
      stretches = 1;
      fiber.resume(body, contexts[0]);
      note(3, contexts[0]);
      fiber.resume(body, contexts[1]);
      note(5, contexts[1]);
    }

    @Actor
    @Override
    public void second() {
      fiber.setThread(Thread.currentThread());
      fibersThread = Thread.currentThread();
      fiber.serve();
    }

    /** A stray permit, as an earlier hand-over may leave. */
    @Override
    protected void third() {
      LockSupport.unpark(fibersThread == null ? Thread.currentThread() : fibersThread);
    }

    private void body() {
      note(2, contexts[0]);
      fiber.pause();
      note(4, contexts[1]);
    }

    private void note(int stretch, ThreadOwner context) {
      stretches = stretches * 10 + (context.thread == Thread.currentThread() ? stretch : 9);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = stretches == 12345 ? OK : "stretches: " + stretches;
    }
  }

  /** The host puts a fiber aside while the task that it awaits ends, and a child of it does. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class SuspendAgainstFinish extends Race {
    private static final VarHandle AWAITED = field(FiberScope.class, "awaited", Task.class);
    private static final Method SUSPEND = suspendMethod();

    private final Workbench bench = new Workbench(3);
    private final Workbench.CountingFrame frame = bench.beginFrame();
    private final Task awaited = frame.newTask(0);
    private final Task child = frame.newTask(0);
    private final FiberScope fiber =
        new FiberScope(
            frame.newTask(Flags.FIBER), null, null, bench.queues, bench.waits, bench.risky);

    public SuspendAgainstFinish() {
      AWAITED.setVolatile(fiber, awaited);
      fiber.childPushed();
    }

    private static Method suspendMethod() {
      try {
        Method method = FiberScope.class.getDeclaredMethod("suspend", Completer.class);
        method.setAccessible(true);
        return method;
      } catch (NoSuchMethodException e) {
        throw new LinkageError("suspend", e);
      }
    }

    @Actor
    @Override
    public void first() {
      // What the fiber does last, and then what its host does.
      awaited.watch(fiber);
      try {
        SUSPEND.invoke(fiber, bench.completer(0));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("suspend", e);
      }
    }

    @Actor
    @Override
    public void second() {
      bench.completer(1).finish(awaited);
    }

    @Override
    protected void third() {
      fiber.childDone(bench.completer(2), child);
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      int times = 0;
      for (int thread = 0; thread < 3; thread++) {
        while (bench.takeReady(thread) != null) {
          times++;
        }
      }
      result.r1 = times == 1 ? OK : "made ready " + times + " times";
    }
  }
}
