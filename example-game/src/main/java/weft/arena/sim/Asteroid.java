package weft.arena.sim;

/** A rock. A large one splits into medium ones, and those into small ones. */
final class Asteroid extends Body {
  static final int SMALL = 1;
  static final int LARGE = 3;

  /** From {@link #SMALL} to {@link #LARGE}. */
  int size;

  /** The shots that it can still take. */
  int health;

  /** Which of {@link Sprite#ROCKS} it looks like. */
  int look;

  float angle;
  float spin;

  /** The seconds since it appeared. */
  float age;

  /** From 1, just after a hit, to 0. */
  float flash;
}
