package weft.internal.task;

import java.lang.invoke.VarHandle;
import java.util.IdentityHashMap;
import java.util.function.BiConsumer;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressMeta;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import weft.internal.Race;
import weft.internal.push.Workbench;

/** A {@link Lifetime} releases its frame exactly once, and never while anybody may use it. */
public final class LifetimeRaces {
  private static final VarHandle LENDERS =
      Race.field(Lifetime.class, "lenders", IdentityHashMap.class);

  private LifetimeRaces() {}

  /** Lincheck's own maps break once a race has read the keys of one. The values are the same. */
  @SuppressWarnings("serial")
  private static final class Lenders extends IdentityHashMap<FrameState, FrameState> {
    Lenders() {
      super(2);
    }

    @Override
    public void forEach(BiConsumer<? super FrameState, ? super FrameState> action) {
      for (FrameState lender : values()) {
        action.accept(lender, lender);
      }
    }
  }

  abstract static class TwoFrames extends Race {
    private final Workbench bench = new Workbench(0);
    final Workbench.CountingFrame older = bench.beginFrame();
    final Workbench.CountingFrame newer = bench.beginFrame();
    private volatile boolean usedAfterRelease;

    TwoFrames() {
      LENDERS.setVolatile(newer.lifetime, new Lenders());
    }

    final void use(Workbench.CountingFrame frame) {
      if (frame.releases.get() != 0) {
        usedAfterRelease = true;
      }
    }

    final void borrowAndFinish(Workbench.CountingFrame borrower, Workbench.CountingFrame lender) {
      if (borrower.lifetime.borrow(lender)) {
        use(lender);
      }
      borrower.lifetime.dropBusy();
    }

    final String eachReleasedOnce() {
      if (usedAfterRelease) {
        return "a frame was used after its release";
      }
      return older.releases.get() == 1 && newer.releases.get() == 1
          ? OK
          : "releases: " + older.releases + " and " + newer.releases;
    }
  }

  /** A frame finishes and is closed while another borrows from it, and a thread waits for it. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class BorrowAgainstClose extends TwoFrames {
    public BorrowAgainstClose() {
      older.lifetime.begin(true);
    }

    @Actor
    @Override
    public void first() {
      older.lifetime.dropBusy();
      older.lifetime.dropHold();
    }

    @Actor
    @Override
    public void second() {
      borrowAndFinish(newer, older);
    }

    @Override
    protected void third() {
      if (older.lifetime.tryHold()) {
        use(older);
        older.lifetime.dropHold();
      }
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachReleasedOnce();
    }
  }

  /** A scan keeps a frame that is finishing, and with it the frame that it borrowed from. */
  @JCStressTest
  @JCStressMeta(Race.class)
  @State
  public static class ScanAgainstFinish extends TwoFrames {
    public ScanAgainstFinish() {
      newer.lifetime.borrow(older);
      older.lifetime.dropBusy();
    }

    @Actor
    @Override
    public void first() {
      newer.lifetime.dropBusy();
    }

    @Actor
    @Override
    public void second() {
      scan();
    }

    @Override
    protected void third() {
      scan();
    }

    private void scan() {
      if (newer.lifetime.tryBusy()) {
        use(newer);
        use(older);
        newer.lifetime.dropBusy();
      }
    }

    @Arbiter
    @Override
    public void verdict(L_Result result) {
      result.r1 = eachReleasedOnce();
    }
  }
}
