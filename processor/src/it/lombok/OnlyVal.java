import lombok.val;
import weft.Frame;
import weft.Scheduler;
import weft.annotations.Task;

/** Lombok has work to do, though every annotation is Weft's. */
public class OnlyVal {
  @Task
  static void pay(int price) {
    val total = 2 * price;
    System.out.println("total: " + total);
  }

  public static void main(String[] args) {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      Tasks_OnlyVal.pushPay(frame, 5);
    }
  }
}
