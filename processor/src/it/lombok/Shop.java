import java.util.ArrayList;
import java.util.List;
import lombok.AllArgsConstructor;
import lombok.Builder;
import lombok.Cleanup;
import lombok.NoArgsConstructor;
import lombok.SneakyThrows;
import lombok.Value;
import lombok.experimental.Accessors;
import lombok.experimental.UtilityClass;
import lombok.val;
import weft.Frame;
import weft.Scheduler;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.WriteFuture;

/** Lombok adds the payload's constructor, the count, the tasks' `static` and a parameter's type. */
public class Shop {
  @NoArgsConstructor
  @AllArgsConstructor
  static class Basket {
    List<Integer> prices = new ArrayList<>();

    void add(Basket part) {
      prices.addAll(part.prices);
    }
  }

  @Value
  @Accessors(fluent = true)
  static class Shelf {
    int size;
  }

  @Value
  @Builder
  static class Receipt {
    int total;
  }

  @UtilityClass
  static class Till {
    @Task
    void pick(@Index int i, @Count Shelf shelf, @WriteFuture(merge = "add") Basket basket) {
      basket.prices.add(i);
    }

    @Task
    @WriteFuture
    Receipt pay(@ReadFuture Basket basket, Receipt.ReceiptBuilder blank) {
      return blank.total(basket.prices.stream().mapToInt(price -> price).sum()).build();
    }
  }

  @SneakyThrows
  public static void main(String[] args) {
    @Cleanup Scheduler scheduler = Scheduler.create();
    @Cleanup Frame frame = scheduler.beginFrame();
    val basket = Future_Shop_Basket.create(frame);
    Tasks_Shop_Till.pushPick(frame, new Shelf(5), basket);
    val receipt = Tasks_Shop_Till.pushPay(frame, basket, Receipt.builder());
    frame.await(receipt);
    System.out.println("total: " + receipt.get().getTotal());
  }
}
