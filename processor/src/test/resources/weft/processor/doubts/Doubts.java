import java.util.*;
import weft.*;
import weft.annotations.*;
import java.util.concurrent.ConcurrentLinkedQueue;

class Doubts {
  /** Shaped like a collection of libGDX. */
  static class Bag { int size; void addAll(Bag other) {} }
  static class Cells { final int[] cells = new int[9]; }
  interface Done {}

  @Task static void list(@Index int i, @WriteFuture List<String> out) {} // warning: [Weft/SharedPayload] The batches of list would all fill one List<String> | merge = "addAll"
  @Task static void map(@RangeStart int from, @RangeEnd int to, @WriteFuture HashMap<String, String> out) {} // warning: merge = "putAll"
  @Task static void text(@Index int i, @WriteFuture StringBuilder out) {} // warning: merge = "append"
  @Task static void bag(@Index int i, @WriteFuture Bag out) {} // warning: merge = "addAll"
  @Task static void merged(@Index int i, @WriteFuture(merge = "addAll") List<String> out) {}
  @Task static void concurrent(@Index int i, @WriteFuture ConcurrentLinkedQueue<String> out) {}
  @Task static void fixed(@Index int i, @WriteFuture Cells out) {}
  @Task static void counted(@Index int i, @Count @WriteFuture List<String> out) {}
  @Task static void serial(@WriteFuture List<String> out) {}
  @SuppressWarnings("Weft/SharedPayload") @Task static void known(@Index int i, @WriteFuture List<String> out) {}

  @TaskGraph(inputs = String.class, outputs = Bag.class) static class Unread { // warning: lists String.class in inputs, but none of its tasks reads it
    @Task static void fill(@WriteFuture Cells out, @WriteFuture Bag output) {} // warning: [Weft/UnreadFuture] fill writes Future_Doubts_Cells, but no task of Graph_Doubts_Unread reads it
    @Task @Signal(Done.class) static void finish() {} // warning: finish signals Future_Doubts_Done
    @Task @WriteFuture static int count() { return 0; } // warning: count returns Future_Int | list Integer.class in outputs
    @SuppressWarnings("Weft/UnreadFuture") @Task @WriteFuture static long known() { return 0; }
  }

  @SuppressWarnings("Weft/UnreadFuture")
  @TaskGraph(include = Unread.class, outputs = Bag.class)
  static class Silenced {}
}
