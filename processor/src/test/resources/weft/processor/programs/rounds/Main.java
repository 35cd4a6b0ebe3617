import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;
import late.Late1;
import late.Late2;
import late.Late3;

/** Uses classes that appear in later rounds: Weft's own, and Late1 to Late3, one in each round. */
@Late
@TaskGraph(include = Late2.class, outputs = Late3.class)
public class Main {
  static class Heir extends Late3 {}

  static class Own {
    // Mentions its own future as an argument, as a type argument and as a payload.
    @Task @WriteFuture static Own make() { return new Own(); }
    @Task @WriteFuture static Future_Main_Own pass(Future_Main_Own own, List<Future_Main_Own> more, Tasks_Main stubs) { return own; }
  }

  static class Rivals {
    @Task @WriteFuture static java.util.Date early() { return new java.util.Date(); }
    @Task @WriteFuture static late.Date late() { return new late.Date(); }
  }

  @Task(name = Late3.NAME, batch = Late3.BATCH)
  @Signal(Late1.class)
  static void fill(@Index int i, @Count Heir counted, @WriteFuture(merge = "addAll") List<Late2> out) { out.add(new Late2()); }

  @Task
  @After(Late1.class)
  static void count(@ReadFuture List<Late2> in, @WriteFuture Late3 out, @Scratch Heir spare, Map<String, ? extends Late3[]> unused) { out.value += in.size(); }

  public static void run(Scheduler scheduler) {
    try (Frame frame = scheduler.beginFrame()) {
      var out = Future_Late3.create(frame);
      int[] calls = new int[1];
      frame.await(Graph_Main.push(frame, new Heir(), Map.of(), calls, out));
      frame.await(out);
      assertEquals(List.of(5, 1), List.of(out.get().value, calls[0]));

      Future_Main_Own own = Tasks_Main_Own.pushMake(frame);
      Future_Future_Main_Own passed = Tasks_Main_Own.pushPass(frame, own, List.of(), null);
      Future_java_util_Date early = Tasks_Main_Rivals.pushEarly(frame);
      Future_late_Date late = Tasks_Main_Rivals.pushLate(frame);
      frame.await(frame.combine(passed, early, late));
      assertSame(own, passed.get());
    }
    assertTrue(Graph_Main.dot().contains("\"late name\""));
  }
}

@interface Late {}
