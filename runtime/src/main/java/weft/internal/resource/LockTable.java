package weft.internal.resource;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.internal.util.HeapReserve;
import weft.internal.util.IdentityTable;
import weft.internal.util.Padded;

/**
 * The locks that are in use. They are spread over stripes, so that threads seldom share a monitor.
 */
final class LockTable {
  private static final int STRIPES = 16;

  private final Stripe[] stripes = new Stripe[STRIPES];

  /** The locks of some resources, and the monitor that guards them. */
  static final class Stripe extends Padded {
    private final IdentityTable<Lock> locks = new IdentityTable<>(16, () -> new Lock(this));
  }

  LockTable() {
    Arrays.setAll(stripes, index -> new Stripe());
  }

  private Stripe stripeOf(Object resource) {
    // The high bits, as a stripe's table uses the low ones.
    return stripes[(IdentityTable.hash(resource, 0) >>> 24) % STRIPES];
  }

  private static Lock lockOf(Stripe stripe, Claim claim) {
    int group = claim.holderAbove == null ? 0 : claim.holderAbove.holder;
    try {
      return stripe.locks.findOrAdd(claim.resource(), group);
    } catch (OutOfMemoryError full) {
      // A task with half its locks cannot be failed, so the table grows into the reserve.
      HeapReserve.releaseIfFull(full);
      return stripe.locks.findOrAdd(claim.resource(), group);
    }
  }

  /** Takes a lock that is free for the claim, and that nobody waits for. */
  boolean tryTake(Claim claim) {
    Stripe stripe = stripeOf(claim.resource());
    synchronized (stripe) {
      Lock lock = lockOf(stripe, claim);
      boolean free = lock.waiters == 0 && admits(lock, claim);
      if (free) {
        addHolder(lock, claim);
      }
      return free;
    }
  }

  /** Takes a lock whoever has it. */
  void take(Claim claim) {
    Stripe stripe = stripeOf(claim.resource());
    synchronized (stripe) {
      addHolder(lockOf(stripe, claim), claim);
    }
  }

  /** Returns the lock if tasks wait for it, else null. */
  @Nullable Lock release(Claim claim) {
    Lock lock = claim.lock();
    synchronized (lock.stripe) {
      if (claim.previousHolder == null) {
        lock.firstHolder = claim.nextHolder;
      } else {
        claim.previousHolder.nextHolder = claim.nextHolder;
      }
      if (claim.nextHolder != null) {
        claim.nextHolder.previousHolder = claim.previousHolder;
        claim.nextHolder = null;
      }
      claim.previousHolder = null;
      claim.lock = null;
      lock.writers -= claim.write ? 1 : 0;
      removeIfUnused(lock);
      return lock.waiters > 0 ? lock : null;
    }
  }

  void addWaiter(Claim claim) {
    Stripe stripe = stripeOf(claim.resource());
    synchronized (stripe) {
      Lock lock = lockOf(stripe, claim);
      lock.waiters++;
      claim.lock = lock;
    }
  }

  void removeWaiter(Claim claim) {
    Lock lock = claim.lock();
    synchronized (lock.stripe) {
      lock.waiters--;
      removeIfUnused(lock);
    }
  }

  /** Whether the holders of a waiter's lock leave room for it. */
  boolean admits(Claim waiting) {
    synchronized (waiting.lock().stripe) {
      return admits(waiting.lock(), waiting);
    }
  }

  /** Whether a detached task is among the holders that keep a waiter from its lock. */
  boolean hasDetachedHolderAgainst(Claim waiting) {
    Lock lock = waiting.lock();
    synchronized (lock.stripe) {
      for (Claim holder = lock.firstHolder; holder != null; holder = holder.nextHolder) {
        if (holder.owner.detached && holder.conflictsWith(waiting)) {
          return true;
        }
      }
      return false;
    }
  }

  /** None of them can release the lock, and so finish, during the visit. */
  void forEachHolder(Lock lock, Consumer<ResourceClaims> visitor) {
    synchronized (lock.stripe) {
      for (Claim holder = lock.firstHolder; holder != null; holder = holder.nextHolder) {
        visitor.accept(holder.owner);
      }
    }
  }

  /** Whether a task holds a resource, or waits for it, with no holder above that has it. */
  boolean isInUse(Object resource) {
    Stripe stripe = stripeOf(resource);
    synchronized (stripe) {
      return stripe.locks.find(resource, 0) != null;
    }
  }

  void trim() {
    for (Stripe stripe : stripes) {
      synchronized (stripe) {
        stripe.locks.trim();
      }
    }
  }

  private static boolean admits(Lock lock, Claim claim) {
    return claim.write ? lock.firstHolder == null : lock.writers == 0;
  }

  private static void addHolder(Lock lock, Claim claim) {
    claim.lock = lock;
    claim.nextHolder = lock.firstHolder;
    if (lock.firstHolder != null) {
      lock.firstHolder.previousHolder = claim;
    }
    lock.firstHolder = claim;
    lock.writers += claim.write ? 1 : 0;
  }

  private static void removeIfUnused(Lock lock) {
    if (lock.firstHolder == null && lock.waiters == 0) {
      lock.stripe.locks.remove(lock);
    }
  }
}
