package racy;

import com.badlogic.gdx.math.Vector3;
import racy.Model.*;
import weft.*;
import weft.annotations.*;

/** Graphs in which nothing orders two tasks that share something. */
class Graphs {
  static final Vec TEMPORARY = new Vec();

  @TaskGraph static class Forgotten {
    @Task static void gravity(@Writes float[] speeds) { speeds[0] -= 10; }
    @Task static void drag(float[] speeds) { speeds[0] *= 0.5f; } // Race Forgotten.gravity
    @Task static void again(float[] speeds) { speeds[0] *= 0.5f; }
  }

  @TaskGraph static class UndeclaredReader {
    @Task static void score(@Writes World world) { world.count++; } // Race UndeclaredReader.show reads
    @Task static void show(World world) { System.out.println(world.count); }
  }

  @TaskGraph static class Collection {
    @Task static void spawn(World world) { world.enemies.add(new Enemy()); } // Race world.enemies
    @Task static void count(@Reads World world, @Writes int[] out) { out[0] = world.size(); }
  }

  @TaskGraph static class Elements {
    @Task static void hurt(World world) { for (Enemy enemy : world.enemies) enemy.health--; } // Race world.enemies[].health
    @Task static void show(@Reads World world) { System.out.println(world.enemies.get(0).health); }
  }

  @TaskGraph static class Receiver {
    int ticks;

    @Task void first() { ticks++; } // Race this.ticks
    @Task void second() { ticks++; }
  }

  @TaskGraph static class Static {
    @Task static void first(@Writes Vec a) { a.add(TEMPORARY.set(1, 2)); } // Race Graphs.TEMPORARY.x
    @Task static void second(@Writes Vec b) { b.add(TEMPORARY.set(3, 4)); }
  }

  @TaskGraph static class InLibrary {
    @Task static void first(@Writes Vector3 a) { a.rotate(Vector3.Y, 1); } // Race InLibrary.second
    @Task static void second(@Writes Vector3 b) { b.rotate(Vector3.X, 2); }
  }

  @TaskGraph static class TwoQueues {
    @Task(queue = Queues.MAIN) static void first(World world) { world.count++; } // Race world.count
    @Task(queue = "audio") static void second(World world) { world.count++; }
  }

  @TaskGraph static class SaidOnce {
    @Task static void first(@Reads World world) { world.count++; } // Race declares @Reads world
    @Task static void second(World world) { System.out.println(world.count); }
  }

  static class Game {
    World world;
    Vec[] views;
  }

  static class Scoring { @Task static void score(World world) { world.count++; } } // Race Showing.show
  static class Showing { @Task static void show(@Reads World world) { System.out.println(world.count); } }

  @TaskGraph(from = Game.class, steps = {@Step(Scoring.class), @Step(Showing.class)})
  static class Steps {}

  @TaskGraph(from = Game.class, steps = @Step(Steps.class))
  static class Nested {}

  static class Looking {
    @Task static void look(@Writes Vec view) { view.add(TEMPORARY.set(view.y, view.x)); } // Race each instance of the step Graphs.Looking
  }

  @TaskGraph(from = Game.class, steps = @Step(value = Looking.class, each = "views", as = "view"))
  static class Instances {}

  static class Visible {
    int count;

    void reset() { count = 0; }
  }

  @TaskGraph static class OwnFuture {
    @Task static void cull(Vec view, @WriteFuture Visible visible) { TEMPORARY.add(view); } // Race each instance of the step Graphs.OwnFuture
    @Task static void draw(@ReadFuture Visible visible) {}
  }

  static class DrawnInTurn {
    @Task static void cull(Vec view, @WriteFuture Visible visible) { TEMPORARY.add(view); } // Race each instance of the step Graphs.DrawnInTurn
    @Task static void draw(@ReadFuture Visible visible, @Writes World world) {}
  }

  static class BegunInTurn {
    @Task static void begin(@Writes World world, @WriteFuture Visible visible) {}
    @Task static void cull(Vec view, @ReadFuture Visible visible) { TEMPORARY.add(view); } // Race each instance of the step Graphs.BegunInTurn
  }

  static class TwoTokens {
    @Task @Writes(Enemy.class) static void begin(@Writes Vec view) {}
    @Task static void cull(@Writes Vec view) { TEMPORARY.add(view); } // Race each instance of the step Graphs.TwoTokens
    @Task @Writes(World.class) static void end(@Writes Vec view) {}
  }

  @TaskGraph(steps = @Step(value = OwnFuture.class, each = "views", as = "view")) static class EachOwnFuture {}
  @TaskGraph(steps = @Step(value = DrawnInTurn.class, each = "views", as = "view")) static class EachDrawnInTurn {}
  @TaskGraph(steps = @Step(value = BegunInTurn.class, each = "views", as = "view")) static class EachBegunInTurn {}
  @TaskGraph(steps = @Step(value = TwoTokens.class, each = "views", as = "view")) static class EachTwoTokens {}
}
