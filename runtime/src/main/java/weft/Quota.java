package weft;

import java.util.ArrayList;
import java.util.List;

/**
 * Holds a frame to its limit with no shared counter. Each lane is granted room in bulk. Near the
 * limit the grants stop, and each push sums what all lanes have used.
 */
final class Quota {
  private static final int GRANT = 1024;

  private final int limit;
  private final List<Share> shares = new ArrayList<>(2);
  private long granted;
  private boolean tight;

  Quota(int limit) {
    this.limit = limit;
  }

  synchronized Share newShare() {
    Share share = new Share();
    shares.add(share);
    return share;
  }

  synchronized boolean hasRoom(int count) {
    return granted + count <= limit || used() + count <= limit;
  }

  /** Returns how much was used. */
  synchronized long reset() {
    long used = used();
    for (int i = 0; i < shares.size(); i++) {
      shares.get(i).used = 0;
      shares.get(i).allowed = 0;
    }
    granted = 0;
    tight = false;
    return used;
  }

  private long used() {
    long sum = 0;
    for (int i = 0; i < shares.size(); i++) {
      sum += shares.get(i).used;
    }
    return sum;
  }

  private synchronized void grant(Share share) {
    if (!tight) {
      granted += GRANT;
      share.allowed += GRANT;
      tight = granted > limit;
      for (int i = 0; tight && i < shares.size(); i++) {
        shares.get(i).allowed = 0;
      }
    }
  }

  private synchronized boolean takeSlowly(Share share) {
    grant(share);
    if (tight && used() >= limit) {
      return false;
    }
    share.used++;
    return true;
  }

  /** One lane's part. */
  final class Share extends Padded {
    private int used;
    private int allowed;

    /** Counts one more, unless that would pass the limit. */
    boolean take() {
      if (!hasReserved()) {
        return takeSlowly(this);
      }
      takeReserved();
      return true;
    }

    /** Asks for room for so many more, which it gets unless the limit is near. */
    void reserve(int count) {
      if (allowed - used < count) {
        grant(this);
      }
    }

    boolean hasReserved() {
      return used < allowed;
    }

    /** Counts one more that it has room for. */
    void takeReserved() {
      used++;
    }

    /** Undoes a {@link #take}. */
    void giveBack() {
      used--;
    }
  }
}
