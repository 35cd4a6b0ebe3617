package weft;

/** Takes tasks of the WORK queue for one seat: its own first, then another's. */
final class Thief {
  private final Seat seat;
  private int victim;
  private int turn;

  Thief(Seat seat) {
    this.seat = seat;
    victim = seat.index;
  }

  int takeOwn() {
    int entry = seat.deque.pop();
    return entry != ReadyDeque.EMPTY ? entry : seat.inbox.steal(seat.deque);
  }

  /** Takes the oldest task of each deque in turn, so that endless new work starves none. */
  int takeOldest() {
    Seat[] seats = seat.engine.seats.all();
    for (int i = 0; i < seats.length * 2; i++) {
      turn = (turn + 1) % (seats.length * 2);
      Seat other = seats[turn / 2];
      int entry = (turn % 2 == 0 ? other.deque : other.inbox).steal(null);
      if (entry != ReadyDeque.EMPTY) {
        return entry;
      }
    }
    return ReadyDeque.EMPTY;
  }

  /** Begins with the seat that last had something. */
  int steal() {
    Seat[] seats = seat.engine.seats.all();
    for (int i = 0; i < seats.length; i++) {
      Seat other = seats[victim];
      if (other != seat) {
        int entry = other.deque.steal(seat.deque);
        if (entry == ReadyDeque.EMPTY) {
          entry = other.inbox.steal(seat.deque);
        }
        if (entry != ReadyDeque.EMPTY) {
          return entry;
        }
      }
      victim = victim + 1 == seats.length ? 0 : victim + 1;
    }
    return ReadyDeque.EMPTY;
  }
}
