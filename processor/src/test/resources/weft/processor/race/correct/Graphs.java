package correct;

import java.util.concurrent.atomic.AtomicInteger;
import weft.*;
import weft.annotations.*;

/** Graphs whose tasks share what they do not declare, but cannot clash over it. */
class Graphs {
  static class State {
    final float[] slots = new float[4];
    final AtomicInteger next = new AtomicInteger();
    int score;
    int lives;
    boolean dirty;
  }

  static final float[] TEMPORARY = new float[3];

  interface Done {}

  @TaskGraph static class ByFuture {
    @Task @Signal(Done.class) static void first(State state) { state.score++; TEMPORARY[0]++; }
    @Task @After(Done.class) static void second(State state) { state.score++; TEMPORARY[0]++; }
  }

  @TaskGraph static class ByToken {
    @Task static void first(@Writes Object token) { TEMPORARY[0]++; }
    @Task static void second(@Writes Object token) { TEMPORARY[0]++; }
  }

  @TaskGraph static class ByChain {
    @Task static void first(@Writes int[] a, State state) { state.score++; }
    @Task static void second(@Reads int[] a, @Writes int[] b) {}
    @Task static void third(@Reads int[] b, State state) { state.score++; }
  }

  @TaskGraph static class ByQueue {
    @Task(queue = Queues.MAIN) static void first(State state) { state.score++; }
    @Task(queue = Queues.MAIN) static void second(State state) { state.score++; }
    @Task(queue = "audio") static void third(State state) { state.lives++; }
    @Task(queue = "audio") static void fourth(State state) { state.lives++; }
  }

  @TaskGraph static class DifferentParts {
    int left;
    int right;

    @Task void first(State state) { left++; state.score++; state.slots[0] += 1; state.dirty = true; }
    @Task void second(State state) { right++; state.lives++; state.slots[1] += 1; state.dirty = true; }
  }

  @TaskGraph static class DifferentSlots {
    static void bump(State state, int slot) { state.slots[slot]++; }

    @Task static void first(State state, int left) { bump(state, left); }
    @Task static void second(State state) { bump(state, 3); }
  }

  @TaskGraph static class DifferentObjects {
    @Task static void first(State mine) { mine.score++; }
    @Task static void second(State yours) { yours.score++; }
  }

  @TaskGraph static class Claimed {
    @Task static void first(State state) { state.slots[state.next.getAndIncrement()] = 1; }
    @Task static void second(State state) { state.slots[state.next.getAndIncrement()] = 2; }
  }

  @TaskGraph static class OneOrTheOther {
    @Task static void play(@RunIf boolean playing, State state) { state.score++; }
    @Task static void pause(@RunIf boolean paused, State state) { state.score--; }
  }

  static class Game {
    State state;
    State[] players;
    int[] turns;
    int substeps;
  }

  static class PerPlayer {
    @Task static void play(@Writes State player, State state) { player.score++; state.slots[player.lives] += 1; }
  }

  static class Substep {
    @Task static void advance(@Writes int[] turns) { TEMPORARY[0]++; }
  }

  @TaskGraph(from = Game.class, steps = {@Step(value = PerPlayer.class, each = "players", as = "player"), @Step(value = Substep.class, times = "substeps")})
  static class Instances {}

  @TaskGraph static class ByClass {
    @Task @Writes(State.class) static void first(State state) { state.score++; }
    @Task @Reads(State.class) static void second(State state, @Writes int[] out) { out[0] = state.score; }
  }

  static class Tally {
    int count;

    void reset() { count = 0; }
  }

  @TaskGraph(outputs = Tally.class) static class ByOutput {
    @Task static void count(State player, @WriteFuture Tally tally) { TEMPORARY[0] += player.score; }
  }

  static class Bracketed {
    @Task static void begin(@Writes State player, @Reads int[] turns) {}
    @Task static void play(@Writes State player) { TEMPORARY[0]++; }
    @Task static void end(@Writes State player, @Writes int[] turns) {}
  }

  static class BracketedByClass {
    @Task @Writes(Game.class) static void begin(@Writes State player) {}
    @Task static void play(@Writes State player) { TEMPORARY[0]++; }
    @Task @Reads(Game.class) static void end(@Writes State player) {}
  }

  static class Turn {
    @Task static void play(@Writes State player) { player.score++; TEMPORARY[0]++; }
  }

  /** The rounds take turns over their player, and the players over the table. */
  @TaskGraph(steps = {@Step(Sit.class), @Step(value = Turn.class, times = "rounds"), @Step(Sit.class)})
  static class Rounds {}

  static class Sit {
    @Task static void sit(@Writes State player, @Writes Object table) {}
  }

  @TaskGraph(outputs = Tally.class, steps = @Step(value = ByOutput.class, each = "players", as = "player")) static class EachByOutput {}
  @TaskGraph(steps = @Step(value = Bracketed.class, each = "players", as = "player")) static class EachBracketed {}
  @TaskGraph(steps = @Step(value = BracketedByClass.class, each = "players", as = "player")) static class EachBracketedByClass {}
  @TaskGraph(steps = @Step(value = Rounds.class, each = "players", as = "player")) static class EachRounds {}
}
