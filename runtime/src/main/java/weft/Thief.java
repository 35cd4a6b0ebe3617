package weft;

/** Takes tasks of the WORK queue for one seat: its own first, then another's. */
final class Thief extends Padded {
  final Tact tact = new Tact();
  private final Seat seat;
  private final ReadyDeque deque;
  private final Inbox inbox;
  private int victim;
  private int turn;

  /** Where the heads of its own and the victim's inbox would be if nobody else took from them. */
  private int ownHead;

  private int expectedHead;

  Thief(Seat seat) {
    this.seat = seat;
    deque = seat.deque;
    inbox = seat.inbox;
    victim = seat.index;
  }

  int takeOwn() {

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
    return announceRest(entry);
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
        return entry;
      }
    }
    return Ring.EMPTY;
  }

  /** Begins with the seat that last had something. It may find nothing although there is work. */
  int steal(int steps) {
    Seat[] seats = seat.engine.seats.all();
    Seat spared = tact.sparesVictim() ? seats[victim] : null;
    int index = victim;
    for (int i = 0; i < seats.length; i++) {
      Seat other = seats[index];
      int entry = other == seat || other == spared ? Ring.EMPTY : stealFrom(other);
      if (entry != Ring.EMPTY) {
        if (index != victim) {
          victim = index;
          tact.forgetVictim();
        }
        tact.stole(steps);
        return announceRest(entry);
      }
      index = index + 1 == seats.length ? 0 : index + 1;
    }
    if (spared != null) {
      tact.watch(spared, steps);
    }
    return Ring.EMPTY;
  }

  /** From an inbox, several at a time if another thread is using the same cache lines. */
  private int stealFrom(Seat other) {
    int entry = other.deque.steal(deque);
    if (entry == Ring.EMPTY) {
      Inbox theirs = other.inbox;
      entry = theirs.steal(theirs.stolen() != expectedHead || theirs.isCaughtUp() ? deque : null);
      expectedHead = theirs.stolen();
    }
    return entry;
  }
}
