package weft.arena.sim;

/** Every explosion in progress. */
final class Bursts extends Slots<Burst> {
  static final int CAPACITY = 32;

  final Dice dice;

  Bursts(Dice dice) {
    super(CAPACITY, Burst::new);
    this.dice = dice;
  }
}
