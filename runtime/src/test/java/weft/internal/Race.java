package weft.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.infra.results.L_Result;

/**
 * A few threads on one piece of the runtime. jcstress runs the first two on real processors. {@link
 * ModelCheckIT} explores the interleavings of all three.
 */
@Outcome(id = Race.OK, expect = Expect.ACCEPTABLE, desc = "The invariant held.")
@Outcome(expect = Expect.FORBIDDEN, desc = "The invariant was broken.")
public abstract class Race {
  public static final String OK = "ok";

  public abstract void first();

  public abstract void second();

  /** Left out by jcstress, which needs a processor for each thread. */
  protected abstract void third();

  /** Gives {@link #OK}, or what went wrong. */
  public abstract void verdict(L_Result result);

  /** Called before the threads start, if {@link #third} will run. */
  protected void expectThird() {}

  public static VarHandle field(Class<?> owner, String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVarHandle(owner, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
