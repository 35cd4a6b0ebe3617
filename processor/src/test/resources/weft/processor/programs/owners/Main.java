import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Tasks in each kind of class, in the default package. */
public class Main {
  static class Nested {
    static class Deeper {
      @Task static void log(@Writes List<String> log) { log.add("nested"); }
    }
  }

  static class Box<T extends Comparable<T>> {
    T value;

    @Task @Writes void keepLeast(T other) { value = value == null || other.compareTo(value) < 0 ? other : value; }
    @Task @Reads @WriteFuture T get() { return value; }
    @Task @WriteFuture static int statics() { return 1; }

    class Inner<U> {
      @Task @WriteFuture Map<T, U> pair(U second) { return Map.of(value, second); }
    }

    class Plain {
      @Task @WriteFuture Plain self() { return this; }
    }
  }

  record Point(int x, int y) {
    @Task @WriteFuture Point twice() { return new Point(2 * x, 2 * y); }
  }

  enum Mode {
    ON {
      @Override
      void log(List<String> log) { log.add("on"); }
    },
    OFF;

    @Task void log(@Writes List<String> log) { log.add("off"); }
  }

  interface Shape {
    @Task void abstractly(@Writes List<String> log);
    @Task default void byDefault(@Writes List<String> log) { log.add("default"); }
    @Task static void statically(@Writes List<String> log) { log.add("static"); }
  }

  abstract static class Base<T> {
    @Task protected void step(@Writes List<String> log, T value) { log.add("base"); }
    @Task synchronized void again(@Writes List<String> log) { log.add("base"); }
  }

  static class Derived extends Base<String> implements Shape {
    // An override may repeat the annotations, with or without @Task.
    @Override protected void step(@Writes List<String> log, String value) { log.add(value); }
    @Override @Task synchronized void again(@Writes List<String> log) { log.add("again"); }
    @Override public void abstractly(List<String> log) { log.add("abstract"); }
  }

  @interface Marker {
    class Inside {
      @Task static void log(@Writes List<String> log) { log.add("annotation"); }
    }
  }

  public static void run(Scheduler scheduler) {
    List<String> log = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      Derived derived = new Derived();
      Tasks_Main_Nested_Deeper.pushLog(frame, log);
      Tasks_Main_Mode.pushLog(frame, Mode.ON, log);
      Tasks_Main_Mode.pushLog(frame, Mode.OFF, log);
      Tasks_Main_Shape.pushAbstractly(frame, derived, log);
      Tasks_Main_Shape.pushByDefault(frame, derived, log);
      Tasks_Main_Shape.pushStatically(frame, log);
      Tasks_Main_Base.pushStep(frame, derived, log, "override");
      Tasks_Main_Base.pushAgain(frame, derived, log);
      Tasks_Main_Derived.pushAgain(frame, derived, log);
      Tasks_Main_Marker_Inside.pushLog(frame, log);
      Tasks_Second.pushLog(frame, log);

      Box<String> box = new Box<>();
      Tasks_Main_Box.pushKeepLeast(frame, box, "b");
      Tasks_Main_Box.pushKeepLeast(frame, box, "a");
      TaskFuture<String> least = Tasks_Main_Box.pushGet(frame, box);
      assertEquals("a", result(frame, least));
      assertEquals(1, result(frame, Tasks_Main_Box.pushStatics(frame)));
      Box<String>.Inner<Integer> inner = box.new Inner<>();
      assertEquals(Map.of("a", 2), result(frame, Tasks_Main_Box_Inner.pushPair(frame, inner, 2)));
      Box<String>.Plain plain = box.new Plain();
      assertSame(plain, result(frame, Tasks_Main_Box_Plain.pushSelf(frame, plain)));
      assertEquals(new Point(2, 4), result(frame, Tasks_Main_Point.pushTwice(frame, new Point(1, 2))));
    }
    assertEquals("nested on off abstract default static override again again annotation second", String.join(" ", log));
  }

  static <T> T result(Frame frame, TaskFuture<T> future) {
    frame.await(future);
    return future.get();
  }
}

final class Second {
  @Task static void log(@Writes List<String> log) { log.add("second"); }
}
