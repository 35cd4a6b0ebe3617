import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Readers and arguments whose types have wildcards, as Kotlin's have. */
public class Main {
  @TaskGraph
  static class Fits {
    @Task static void sum(@ReadFuture List<? extends Number> numbers, @Writes List<? super String> seen) { seen.add("" + numbers); }
    @Task static void fill(@WriteFuture ArrayList<Integer> numbers, @Writes List<String> seen) { numbers.add(1); }
    @Task static void words(@WriteFuture List<String> words) { words.add("a"); }
    @Task static void named(@WriteFuture("other") List<Long> numbers) { numbers.add(2L); }
    @Task static void rest(@ReadFuture Collection<? extends CharSequence> words, @ReadFuture("other") List<?> other, @Writes List<String> seen) { seen.add(words + "" + other); }
  }

  static class Fill {
    @Task static void fill(@WriteFuture List<Integer> numbers) { numbers.add(3); }
  }

  static class Show {
    @Task static void show(@ReadFuture List<? extends Number> numbers, @Writes List<String> seen) { seen.add("" + numbers); }
  }

  @TaskGraph(steps = {@Step(Fill.class), @Step(value = Show.class, times = "shows")})
  static class AcrossSteps {}

  @TaskGraph(include = {Fill.class, Show.class})
  @SuppressWarnings("Weft/UnreadFuture")
  static class ExactWins {
    @Task @WriteFuture static List<? extends Number> exact() { return List.of(4.5); }
  }

  @TaskGraph(include = {Fill.class, Show.class}, inputs = List.class)
  @SuppressWarnings("Weft/UnreadFuture")
  static class InputWins {}

  public static void run(Scheduler scheduler) {
    List<String> seen = new ArrayList<>();
    try (Frame frame = scheduler.beginFrame()) {
      Graph_Main_Fits.push(frame, seen);
      Graph_Main_AcrossSteps.push(frame, 2, seen);
      Graph_Main_ExactWins.push(frame, seen);
      Graph_Main_InputWins.push(frame, seen, Future_List_Extends_Number.of(frame, List.of(5)));
      Tasks_Main_Show.pushShow(frame, Future_List_Integer.of(frame, List.of(6)), seen);
    }
    assertEquals(List.of("[1]", "[a][2]", "[3]", "[3]", "[4.5]", "[5]", "[6]"), seen);
  }
}
