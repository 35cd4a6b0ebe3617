package weft.internal.sync;

import java.util.ArrayList;
import java.util.List;
import weft.internal.util.Padded;

/**
 * Holds a frame to its limit with no shared counter. Each thread is granted room in bulk. Near the
 * limit the grants stop, and each push sums what all threads have used.
 */
public final class Quota {
  private static final int LARGEST_GRANT = 1024;

  /** Under a low limit grants are smaller, so that it takes this many to reach the limit. */
  private static final int GRANTS_TO_LIMIT = 128;

  private final int limit;
  private final int grant;
  private final List<Share> shares = new ArrayList<>(2);
  private long granted;
  private boolean tight;

  public Quota(int limit) {
    this.limit = limit;
    grant = Math.max(1, Math.min(LARGEST_GRANT, limit / GRANTS_TO_LIMIT));
  }

  public synchronized Share newShare() {
    Share share = new Share();
    shares.add(share);
    return share;
  }

  public synchronized boolean hasRoom(int count) {
    return granted + count <= limit || used() + count <= limit;
  }

  /** Returns how much was used. */
  public synchronized long reset() {
    long used = used();
    for (int i = 0; i < shares.size(); i++) {
      shares.get(i).used = 0;
      shares.get(i).allowed = 0;
    }
    granted = 0;
    tight = false;
    return used;
  }

  public synchronized long used() {
    long sum = 0;
    for (int i = 0; i < shares.size(); i++) {
      sum += shares.get(i).used;
    }
    return sum;
  }

  private synchronized boolean takeSlowly(Share share, int count) {
    if (!tight) {
      int more = Math.max(grant, count);
      granted += more;
      share.allowed += more;
      tight = granted > limit;
      for (int i = 0; tight && i < shares.size(); i++) {
        shares.get(i).allowed = 0;
      }
    }
    if (tight && used() + count > limit) {
      return false;
    }
    share.used += count;
    return true;
  }

  /** One thread's part. */
  public final class Share extends Padded {
    private int used;
    private int allowed;

    /** Counts so many more, unless that would pass the limit. */
    public boolean take(int count) {
      if (count > allowed - used) {
        return takeSlowly(this, count);
      }
      used += count;
      return true;
    }

    /** Undoes the taking of one. */
    public void giveBack() {
      used--;
    }
  }
}
