import weft.Frame;
import weft.Scheduler;
import weft.annotations.Task;

/** Lombok is on the path, and has no work to do. */
public class Plain {
  @Task
  static void pay(int price) {
    int total = 2 * price;
    System.out.println("total: " + total);
  }

  public static void main(String[] args) {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      Tasks_Plain.pushPay(frame, 5);
    }
  }
}
