package weft.internal.run;

import weft.internal.rank.RankedFrames;
import weft.internal.sync.Inbox;
import weft.internal.sync.ReadyDeque;
import weft.internal.sync.Ring;
import weft.internal.sync.RingEntry;
import weft.internal.sync.Sleepers;
import weft.internal.util.Padded;

/**
 * Takes tasks of the WORK queue for one thread: ranked ones, then its own, then another's. Each
 * method returns a {@link RingEntry}.
 */
public final class TaskFinder extends Padded {
  /** Each wake costs the waker some microseconds. Those that it wakes wake more. */
  private static final int MOST_WOKEN = 4;

  final StealBackoff backoff;

  private final ThreadContext context;
  private final Completer completer;
  private final ReadyDeque deque;
  private final Inbox inbox;
  private final ThreadContexts contexts;
  private final RankedFrames ranked;
  private final Sleepers sleepers;

  /** The inbox that it last took from, and its head if nobody else has taken from it since. */
  private Inbox source;

  private int expectedHead;
  private int random;
  private int turn;

  public TaskFinder(
      ThreadContext context, ThreadContexts contexts, RankedFrames ranked, Sleepers sleepers) {
    this.context = context;
    completer = context.completer;
    deque = context.deque;
    inbox = context.inbox;
    this.contexts = contexts;
    this.ranked = ranked;
    this.sleepers = sleepers;
    backoff = new StealBackoff(contexts);
    source = inbox;
    random = context.index + 1;
  }

  /** Takes what needs no steal. */
  int takeOwn() {
    int task = completer.takeKept();
    if (task == 0 && ranked.isInUse()) {
      task = takeRanked();
    }
    if (task != 0) {
      return RingEntry.ready(task);
    }
    int entry = deque.pop();
    if (entry == RingEntry.NONE && source.stolen() == expectedHead && source.hasSeenEntries()) {
      entry = takeFrom(source);
    }
    return entry;
  }

  private int takeRanked() {
    int task = ranked.take(true);
    completer.rankedAnnounced();
    if (task != 0 && sleepers.hasSleepers()) {
      sleepers.signal(Math.min(MOST_WOKEN, ranked.size()));
    }
    return task;
  }

  /** One at a time while nobody else takes from it, which keeps them in push order. */
  private int takeFrom(Inbox from) {
    boolean alone = from == source && from.stolen() == expectedHead;
    int entry = from.steal(alone ? null : deque);
    if (entry != RingEntry.NONE) {
      if (source != from) {
        source = from;
      }
      expectedHead = alone ? expectedHead + 1 : announceRest(from.stolen());
    }
    return entry;
  }

  /** Tasks on their way to this deque were in none, so a thread may have gone to sleep on them. */
  private int announceRest(int result) {
    if (deque.size() > 0) {
      sleepers.signal();
    }
    return result;
  }

  /**
   * Takes from its own inbox, or else from a random thread. It may find nothing although there is
   * work, if the {@link #backoff} says so.
   */
  int steal() {
    if (inbox.size() > 0) {
      boolean shared = source != inbox || inbox.stolen() != expectedHead;
      if (shared && contexts.threads() > 1 && !backoff.allowsSteal(false)) {
        return RingEntry.NONE;
      }
      return takeFrom(inbox);
    }
    if (!backoff.allowsSteal(!source.hasSeenEntries())) {
      return RingEntry.NONE;
    }
    ThreadContext[] all = contexts.all();
    int entry = RingEntry.NONE;
    for (int i = 0, first = nextRandom(all.length);
        entry == RingEntry.NONE && i < all.length;
        i++) {
      ThreadContext victim = all[(first + i) % all.length];
      if (victim != context) {
        entry = victim.deque.steal(deque);
        entry = entry != RingEntry.NONE ? announceRest(entry) : takeFrom(victim.inbox);
      }
    }
    return entry;
  }

  /** Takes any task there is, for a drain. */
  int takeAny() {
    int entry = takeOwn();
    entry = entry != RingEntry.NONE ? entry : takeFrom(inbox);
    return entry != RingEntry.NONE ? entry : takeOldest();
  }

  /** Takes the oldest task of each ring in turn, so that endless new work starves none. */
  int takeOldest() {
    ThreadContext[] all = contexts.all();
    int rings = all.length * 2;
    for (int i = 0; i <= rings; i++) {
      turn = (turn + 1) % (rings + 1);
      int entry;
      if (turn == rings) {
        entry = RingEntry.ready(ranked.take(false));
      } else {
        Ring ring = turn % 2 == 0 ? all[turn / 2].deque : all[turn / 2].inbox;
        entry = ring.steal(null);
        expectedHead += ring == source && entry != RingEntry.NONE ? 1 : 0;
      }
      if (RingEntry.task(entry) != 0) {
        return entry;
      }
    }
    return RingEntry.NONE;
  }

  /** How many tasks there are to take, counted up to a few. */
  int countWork() {
    int count = ranked.size();
    ThreadContext[] all = contexts.all();
    for (int i = 0; i < all.length && count < MOST_WOKEN; i++) {
      count += all[i].deque.size() + all[i].inbox.size();
    }
    return Math.min(MOST_WOKEN, count);
  }

  /** Looks at one random thread only, so that many idle threads do not read all the others. */
  boolean probe() {
    ThreadContext[] all = contexts.all();
    ThreadContext other = all[nextRandom(all.length)];
    return other.deque.size() > 0 || other.inbox.size() > 0 || ranked.size() > 0;
  }

  /** Gives back what its rings grew by. */
  void trim() {
    deque.trim();
    inbox.trim();
  }

  /** A xorshift generator. */
  private int nextRandom(int bound) {
    random ^= random << 13;
    random ^= random >>> 17;
    random ^= random << 5;
    return (random >>> 1) % bound;
  }
}
