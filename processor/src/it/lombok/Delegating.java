import java.util.ArrayList;
import java.util.List;
import lombok.experimental.Delegate;
import weft.Frame;
import weft.Scheduler;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Task;

/** Lombok adds size() a round later than its other members. */
public class Delegating {
  static class Names {
    @Delegate private final List<String> all = new ArrayList<>(List.of("total: 10"));
  }

  @Task
  static void greet(@Index int i, @Count @Reads Names names) {
    System.out.println(names.get(i));
  }

  public static void main(String[] args) {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      Tasks_Delegating.pushGreet(frame, new Names());
    }
  }
}
