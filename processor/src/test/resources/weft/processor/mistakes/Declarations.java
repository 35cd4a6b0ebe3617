import java.util.*;
import weft.*;
import weft.annotations.*;

class Declarations {
  static class Sum { int total; void add(int part) {} private void merge(Sum part) {} }
  static class NoDefault { NoDefault(int size) {} }
  static class Hidden { private Hidden() {} }
  abstract static class Abstract {}
  class Inner {}
  private static class Secret {}
  private static class Bound {}
  private static class Gift {}
  private static class Event {}
  private static class Payload {}
  private static class Table {}
  enum Colour { RED }

  @Task private static void secret() {} // error: [Weft/InvalidTask] secret is private
  @Task static void takes(List<Secret[]> secrets) {} // error: [Weft/InvalidTask] takes uses Declarations.Secret, which Tasks_Declarations cannot access
  @Task static <T extends Bound> void bounded(T secret) {} // error: bounded uses Declarations.Bound
  @Task @WriteFuture static Gift gives() { return null; } // error: gives uses Declarations.Gift
  @Task @Signal(Event.class) static void signals() {} // error: signals uses Declarations.Event
  @Task static void fills(@WriteFuture Payload out) {} // error: fills uses Declarations.Payload
  @Task static void empties(@ReadFuture Payload in) {}
  @Task @Reads(Table.class) static void scans() {} // error: scans uses Declarations.Table
  @Task @After(void.class) static void ofVoid() {} // error: ofVoid names void.class in @After

  @Signal(Sum.class) static void forgotten(@ReadFuture Sum in) {} // error: @Signal has no effect, because forgotten is not a task
  static void stray(int x, @Index int i) {} // error: @Index has no effect, because stray is not a task
  Declarations(@Reads Sum sum) {} // error: a constructor cannot be a task

  @Task static void both(@ReadFuture @WriteFuture Sum sum) {} // error: Parameter sum of both has both @WriteFuture and @ReadFuture
  @Task static void held(@Reads @ReadFuture Sum sum) {} // error: has both @ReadFuture and @Reads
  @Task static void spare(@Scratch @Writes Sum sum) {} // error: has both @Writes and @Scratch
  @Task static void counted(@Index @Count int i) {} // error: has both @Index and @Count
  @Task static void readsAndWrites(@Reads @Writes Sum sum) {}

  @Task static void wrapped(@WriteFuture TaskFuture<Sum> out) {} // error: Parameter out of wrapped is declared as TaskFuture<Declarations.Sum>, but a task receives the payload
  @Task static void generated(@WriteFuture Future_Declarations_Sum out) {} // error: a task receives the payload, not the future

  @Task static int lost() { return 1; } // error: lost returns int, but nothing would receive it
  @Task @WriteFuture static void empty() {} // error: empty has @WriteFuture, but returns nothing
  @Task @WriteFuture static Sum each(@Index int i) { return null; } // error: each is a parallel for, so it has no one value
  @Task static int unfolded(@Index int i) { return i; } // error: nothing says how to fold them. Declare it with @WriteFuture(merge = "sum"), or with "min" or "max".
  @Task @WriteFuture(merge = "any") static int truthy(@Index int i) { return i; } // error: truthy returns int, which merge = "any" cannot fold. Use "sum"
  @Task @WriteFuture(merge = "or") static boolean either(@Index int i) { return true; } // error: Use "any", or "all".
  @Task @WriteFuture(merge = "sum") static int once() { return 1; } // error: once has merge = "sum", but is not a parallel for
  @Task static void total(@Index int i, @WriteFuture(merge = "max") float total) {} // error: Remove the parameter, and return the value from a method with @WriteFuture(merge = "max").
  @Task static void parts(@Index int i, @WriteFuture(merge = "add") NoDefault out) {} // error: Use a class that has one, or make it a resource
  @Task static void maybe(@RunIf int on) {} // error: Parameter on of maybe has @RunIf, but its type is int
  @Task @WriteFuture static int perhaps(@RunIf boolean on) { return 1; } // error: perhaps has @RunIf and returns a value
  @Task static void switched(@RunIf @WriteFuture boolean on) {} // error: has both @WriteFuture and @RunIf
  static void idle(@RunIf boolean on) {} // error: @RunIf has no effect, because idle is not a task
  @Task static void typed(@Reads(Sum.class) Sum sum) {} // error: Move @Reads(Declarations.Sum.class) to the method
  @Task @Writes(void.class) static void nothing() {} // error: nothing names void.class in @Writes
  @Task @WriteFuture(merge = "add") static Sum whole() { return null; } // error: there are no parts to merge
  @Task @Writes static void nobody() {} // error: nobody is static, so there is no receiver for @Writes
  @Task static void copied(@Reads float dt) {} // error: Parameter dt of copied is a primitive

  @Task static void wide(@Index long i) {} // error: has @Index, but its type is long
  @Task static void half(@RangeStart int start) {} // error: half has only @RangeStart
  @Task static void two(@Index int i, @Index int j) {} // error: two has @Index and @Index
  @Task static void mixed(@Index int i, @RangeStart int start, @RangeEnd int end) {} // error: mixed has @Index and @RangeStart and @RangeEnd
  @Task static void flat(@Count int[] all) {} // error: flat has @Count, but is not a parallel for
  @Task(batch = 8) static void batched() {} // error: batched has batch, but is not a parallel for
  @Task(batch = -1) static void negative(@Index int i) {} // error: negative has batch = -1
  @Task static void twice(@Index int i, @Count int[] a, @Count int[] b) {} // error: twice has more than one @Count
  @Task static void sizeless(@Index int i, @Count Sum sum) {} // error: Declarations.Sum has no accessible length, size() or size
  @Task static void unfilled(@Index int i, @Count @Scratch List<String> words) {} // error: each batch gets an empty one
  @Task static void pausing(@Index int i, Fiber fiber) {} // error: pausing is a parallel for, which cannot pause

  @Task static void build1(@WriteFuture NoDefault out) {} // error: Declarations.NoDefault has no accessible constructor
  @Task static void build2(@WriteFuture Hidden out) {} // error: no accessible constructor
  @Task static void build3(@WriteFuture Abstract out) {} // error: no accessible constructor
  @Task static void build4(@WriteFuture Inner out) {} // error: no accessible constructor
  @Task static void build5(@WriteFuture Colour out) {} // error: no accessible constructor
  @Task static void build6(@WriteFuture Runnable out) {} // error: no accessible constructor
  @Task static void build7(@WriteFuture float[] out) {} // error: no accessible constructor
  @Task static void build8(@WriteFuture int out) {} // error: return the value from a method with @WriteFuture.
  @Task static <T> void build9(@Scratch T spare) {} // error: has @Scratch, but T has no accessible constructor
  @Task static void merge1(@WriteFuture(merge = "add") Sum out) {} // error: has no accessible instance method add(Declarations.Sum)
  @Task static void merge2(@WriteFuture(merge = "merge") Sum out) {} // error: is merged with "merge"
  @Task static void merge3(@WriteFuture(merge = "%s */") Sum out) {} // error: is merged with "%s */"

  @Task static void draw(@ReadFuture Sum in) {}
  @Task static void draw(@ReadFuture String in) {} // error: [Weft/NameClash] draw and
  @Task static void step(@Index int i) {}
  @Task static void Step(int count) {} // error: would both get the stub pushStep(Launch, int)

  private static class Private {
    @Task void first() {} // error: Declarations.Private is private
    @Task void second() {}
  }

  /** None of these calls brings an error of its own. */
  static Future_Declarations_Gift callers(Frame frame, Future_Declarations_Sum sum) {
    Tasks_Declarations.pushSecret(frame);
    Tasks_Declarations.pushTakes(frame, new ArrayList<>());
    Tasks_Declarations.pushBounded(frame, new Bound());
    Tasks_Declarations.pushSignals(frame, Future_Declarations_Event.create(frame));
    Tasks_Declarations.pushBoth(frame, sum);
    Tasks_Declarations.pushDraw(frame, sum);
    Tasks_Declarations.pushDraw(frame, Future_String.of(frame, ""));
    Tasks_Declarations.pushBuild1(frame, Future_Declarations_NoDefault.create(frame));
    Tasks_Declarations_Private.pushFirst(frame, new Private());
    return Tasks_Declarations.pushGives(frame);
  }
}
