package weft;

/** Takes tasks of the WORK queue for one seat: its own first, then another's. */
abstract class Thief extends Padded {
  final Tact tact;

  /** Counts its tasks, and the turns of its work loop. Others read it as a hint. */
  int steps;

  /** The inbox that it last took from, and its head if nobody else has taken from it since. */
  private Inbox source;

  private long expectedHead;

  /** How far {@link #takeNext} may go in that inbox, and the slots that have those entries. */
  private int end;

  private int[] slots;

  private final InboxTact inboxTact = new InboxTact();
  final WorkLoop loop;
  final Seat seat;
  final ReadyDeque deque;
  private final Inbox inbox;
  private int victim;
  private int turn;

  Thief(Seat seat, WorkLoop loop) {
    this.seat = seat;
    this.loop = loop;
    tact = new Tact(loop);
    deque = seat.deque;
    inbox = seat.inbox;
    source = inbox;
    slots = inbox.slots;
    victim = seat.index;
  }

  /** It may find nothing although its inbox has work, if another thread is getting through that. */
  int takeOwn() {
    int entry = deque.pop();
    return entry != Ring.EMPTY ? entry : announceRest(takeFrom(inbox));
  }

  /** Lets {@link #takeNext} have all that any taker has seen in the inbox. */
  void look() {
    end = source.knownTail();
    int[] now = source.slots;
    if (slots != now) {
      slots = now;
    }
  }

  /** Lets go of another seat's slots, which that seat may be about to trim. */
  void forgetSource() {
    source = inbox;
    expectedHead = inbox.head;
    look();
  }

  /** Takes one more from the same inbox, unless another thread has been there since. */
  int takeNext() {
    long head = expectedHead;
    int entry = end - (int) head > 0 ? source.takeAt(head, slots) : Ring.EMPTY;
    if (entry != Ring.EMPTY) {
      expectedHead = head + Inbox.SINGLE_STEP;
    }
    return entry;
  }

  /** One at a time while nobody else takes from it, which keeps them in push order. */
  private int takeFrom(Inbox from) {
    if (from.isCaughtUp()) {
      if (from != inbox && inboxTact.sparesPusher()) {
        return Ring.EMPTY;
      }
      int found = from.size();
      if (found == 0) {
        return Ring.EMPTY;
      }
      if (from != inbox) {
        inboxTact.found(found);
      }
    }
    long head = from.head;
    boolean alone = from == source && head == expectedHead;
    if (!alone && !from.isReadyAt(head) && inboxTact.sparesTaker(from, head, steps)) {
      return Ring.EMPTY;
    }
    int entry = from.steal(alone ? null : deque);
    if (source != from) {
      source = from;
      // A body that drains gets here in the middle of a sprint, which goes on with this inbox.
      look();
    }
    expectedHead = from.head;
    return entry;
  }

  /** Tasks on their way to this deque were in none, so a thread may have gone to sleep on them. */
  private int announceRest(int entry) {
    if (entry != Ring.EMPTY && deque.size() > 0) {
      seat.engine.sleepers.signal();
    }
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
        if (turn % 2 != 0 && other.inbox == source && (int) expectedHead + 1 == source.stolen()) {
          expectedHead = source.head;
        }
        return entry;
      }
    }
    return Ring.EMPTY;
  }

  /** Begins with the seat that last had something. It may find nothing although there is work. */
  int steal() {
    int next = source == inbox ? Ring.EMPTY : takeFrom(source);
    if (next != Ring.EMPTY) {
      return announceRest(next);
    }
    Seat[] seats = seat.engine.seats.all();
    Seat spared = tact.sparesVictim() ? seats[victim] : null;
    int index = victim;
    for (int i = 0; i < seats.length; i++) {
      Seat other = seats[index];
      if (other != seat) {
        int entry = other == spared ? Ring.EMPTY : other.deque.steal(deque);
        boolean fromDeque = entry != Ring.EMPTY;
        entry = fromDeque || other.inbox == source ? entry : takeFrom(other.inbox);
        if (entry != Ring.EMPTY) {
          if (index != victim) {
            victim = index;
            tact.forgetVictim();
          }
          if (fromDeque) {
            tact.stole(steps);
          }
          return announceRest(entry);
        }
      }
      index = index + 1 == seats.length ? 0 : index + 1;
    }
    return Ring.EMPTY;
  }

  /** Sits out the pause that made it find nothing, if one did. Returns whether one did. */
  boolean waitIfHoldingBack() {
    if (inboxTact.waitIfHoldingBack(loop)) {
      return true;
    }
    if (!tact.sparesVictim()) {
      return false;
    }
    tact.watch(seat.engine.seats.all()[victim], steps);
    return true;
  }
}
