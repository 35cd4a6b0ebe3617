import java.util.*;
import weft.*;
import weft.annotations.*;

/** Programs that run, but not as they read. */
class Silent {
  static class Seen {}

  static class Movement { @Task static void move(@Writes float[] xs) {} }
  static class Culling {
    @Task static void cull(@Reads float[] xs, @WriteFuture Seen out) {} // warning: [Weft/Reordered] cull moves up before its reader | draw | and so runs before | move | conflicts over xs | in steps
  }

  @TaskGraph(include = {Movement.class, Culling.class})
  static class Hoisted { @Task static void draw(@ReadFuture Seen in) {} }

  @SuppressWarnings("Weft/Reordered")
  @TaskGraph(include = {Movement.class, Culling.class})
  static class Meant { @Task static void draw(@ReadFuture Seen in) {} }

  /** The reader has asked to come after the writer. */
  @TaskGraph(include = Culling.class)
  static class OnlyTheReader { @Task static void draw(@ReadFuture Seen in, @Writes float[] xs) {} }

  @TaskGraph(steps = {@Step(Movement.class), @Step(Culling.class)})
  static class Kept { @Task static void draw(@ReadFuture Seen in) {} }

  abstract static class Base { @Task @Writes void update(float dt) {} }
  static class Gravity extends Base {}
  static class Replaced extends Base { @Task @Override void update(float dt) {} }
  static class Mute { static void play() {} }
  @TaskGraph(include = Movement.class) static class Inner { @Task static void solve() {} }

  @TaskGraph(include = Gravity.class) static class Inherited {} // warning: [Weft/IgnoredTask] Graph_Silent_Inherited includes Silent.Gravity, but not the task that it inherits | @Step(Silent.Gravity.class)
  @TaskGraph(include = Mute.class) static class Nothing {} // warning: [Weft/IgnoredTask] | includes Silent.Mute, which declares no task
  @TaskGraph(include = Inner.class) static class Nested {} // warning: [Weft/IgnoredTask] | but not those of Silent.Movement | @Step(Silent.Inner.class)
  @TaskGraph(include = {Movement.class, Inner.class, Movement.class}) static class Twice {} // warning: [Weft/IgnoredTask] | has Silent.Movement twice | list it twice in steps
  @TaskGraph static class Heir extends Base {} // warning: [Weft/IgnoredTask] Graph_Silent_Heir leaves out the task that Silent.Heir inherits
  @TaskGraph(include = {Replaced.class, Inner.class, Movement.class}) static class Whole {}
  @SuppressWarnings("Weft/IgnoredTask") @TaskGraph(include = Mute.class) static class Known {}

  abstract static class Sys { @Task @Writes(Seen.class) abstract void update(@Reads float[] xs, @Writes int[] ids); }
  static class Stronger extends Sys { @Override void update(@Writes float[] xs, int[] ids) {} } // warning: [Weft/IgnoredDeclaration] update declares @Writes xs, but it is pushed as Silent.Sys.update
  static class Wider extends Sys { @Override @Reads(Mute.class) void update(float[] xs, int[] ids) {} } // warning: declares @Reads(Silent.Mute.class)
  static class Later extends Sys { @Override @After(Seen.class) void update(float[] xs, int[] ids) {} } // warning: declares @After(Silent.Seen.class)
  static class Weaker extends Sys { @Override @Reads(Seen.class) void update(@Reads float[] xs, @Reads int[] ids) {} }
  static class Own extends Sys { @Override @Task void update(@Writes float[] xs, int[] ids) {} }
  static class Aware extends Sys { @SuppressWarnings("Weft/IgnoredDeclaration") @Override void update(@Writes float[] xs, int[] ids) {} }

  @Task static void snapshot(@Reads float[]... tables) {} // warning: [Weft/IgnoredDeclaration] @Reads on the varargs tables of snapshot declares only the temporary array | Launch.reads
  @SuppressWarnings("Weft/IgnoredDeclaration") @Task static void whole(@Writes float... table) {}

  static class Ai { @Task static void update(@Index int i, @Writes int[] brains) {} }
  static class Audio { @Task static void update(@Index int i, @Writes long[] voices) {} } // warning: [Weft/SharedCount] Silent.Audio.update and Silent.Ai.update share the count updateCount of Graph_Silent_Counts
  static class Counted { @Task static void update(@Index int i, @Count @Writes byte[] cells) {} }
  @TaskGraph(include = {Ai.class, Counted.class, Audio.class}) static class Counts {}
  @TaskGraph(steps = {@Step(Counts.class), @Step(Counts.class)}) static class CountedOnce {}
  @TaskGraph(steps = {@Step(Ai.class), @Step(Ai.class)}) static class OneClass {}
}
