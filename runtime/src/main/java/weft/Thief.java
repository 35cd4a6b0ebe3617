package weft;

/**
 * Takes tasks of the WORK queue for one seat: its own first, then another's. Moving a cache line
 * costs more than a tiny task does, so it keeps its distance from a thread that is busy with those.
 */
final class Thief extends Padded {
  /** After so many steals from an inbox, it asks whether they were worth it. */
  private static final int SAMPLE = 4;

  private static final int LONGEST_SAMPLE = 1024;

  /** They may not have been if the tasks since took less each. All times are in nanoseconds. */
  private static final long TINY_TASK = 1000;

  private static final long FIRST_PAUSE = 4_000;
  private static final long LONGEST_PAUSE = 64_000;

  /** A victim that pushes or takes a task in less is better off alone. */
  private static final long FAST_VICTIM = 80;

  private final Seat seat;
  private final ReadyDeque deque;
  private final Inbox inbox;
  private int victim;
  private int turn;

  /** Where the heads of its own and the victim's inbox would be if nobody else took from them. */
  private int ownHead;

  private int expectedHead;

  private int sample = SAMPLE;
  private int steals;
  private int tasks;
  private long sampleStart;

  /** How long to leave the victim's inbox alone before the next steal from it, or 0. */
  private long pause;

  Thief(Seat seat) {
    this.seat = seat;
    deque = seat.deque;
    inbox = seat.inbox;
    victim = seat.index;
  }

  int takeOwn() {
    tasks++;
    int entry = deque.pop();
    if (entry == Ring.EMPTY) {
      entry = inbox.takeAt(ownHead++);
    }
    return entry != Ring.EMPTY ? entry : takeFromOwnInbox();
  }

  /** One at a time while nobody else takes from it, which keeps them in push order. */
  private int takeFromOwnInbox() {
    int entry = inbox.steal(inbox.stolen() != ownHead - 1 ? deque : null);
    ownHead = inbox.stolen();
    return entry;
  }

  /** Takes the oldest task of each deque in turn, so that endless new work starves none. */
  int takeOldest() {
    Seat[] seats = seat.engine.seats.all();
    for (int i = 0; i < seats.length * 2; i++) {
      turn = (turn + 1) % (seats.length * 2);
      Seat other = seats[turn / 2];
      int entry = (turn % 2 == 0 ? other.deque : other.inbox).steal(null);
      if (entry != Ring.EMPTY) {
        return entry;
      }
    }
    return Ring.EMPTY;
  }

  /** Begins with the seat that last had something. It may find nothing although there is work. */
  int steal() {
    Seat[] seats = seat.engine.seats.all();
    Seat spared = pause == 0 ? null : seats[victim];
    int index = victim;
    for (int i = 0; i < seats.length; i++) {
      Seat other = seats[index];
      int entry = other == seat ? Ring.EMPTY : stealFrom(other, other == spared);
      if (entry != Ring.EMPTY) {
        if (index != victim) {
          victim = index;
          pause = 0;
        }
        return entry;
      }
      index = index + 1 == seats.length ? 0 : index + 1;
    }
    if (spared != null) {
      watch(spared.inbox);
    }
    return Ring.EMPTY;
  }

  private int stealFrom(Seat other, boolean spareInbox) {
    int entry = other.deque.steal(seat.deque);
    if (entry != Ring.EMPTY || spareInbox) {
      return entry;
    }
    Inbox inbox = other.inbox;
    boolean meets = inbox.stolen() != expectedHead || inbox.isCaughtUp();
    entry = inbox.steal(meets ? seat.deque : null);
    if (entry != Ring.EMPTY) {
      expectedHead = inbox.stolen();
      if (++steals >= sample) {
        judge();
      }
    }
    return entry;
  }

  private void judge() {
    long now = System.nanoTime();
    if (now - sampleStart < tasks * TINY_TASK) {
      pause = FIRST_PAUSE;
    }
    steals = 0;
    tasks = 0;
    sampleStart = now;
  }

  /** Pauses, and sees how the victim gets on alone. */
  private void watch(Inbox inbox) {
    int head = inbox.stolen();
    int tail = head + inbox.size();
    long start = System.nanoTime();
    do {
      Thread.onSpinWait();
      sampleStart = System.nanoTime();
    } while (sampleStart - start < pause);
    long enough = pause / FAST_VICTIM;
    boolean drains = inbox.stolen() - head > enough;
    boolean pushes = inbox.stolen() + inbox.size() - tail > enough;
    // What a fast pusher pushes may have changed, so it is sampled again after the longest pause.
    pause = drains || (pushes && pause < LONGEST_PAUSE) ? Math.min(LONGEST_PAUSE, pause * 2) : 0;
    // A pause that was in vain makes the next one rarer.
    sample = drains || pushes ? SAMPLE : Math.min(LONGEST_SAMPLE, sample * 4);
  }
}
