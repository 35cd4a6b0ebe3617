package shadows;

import java.util.List;
import weft.annotations.Index;
import weft.annotations.ReadFuture;
import weft.annotations.Scratch;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** A package whose classes are named like those that generated code uses. */
@TaskGraph
public class Shadows {
  @Task
  static void write(@WriteFuture Push push, @WriteFuture Scope scope, @WriteFuture String text, @WriteFuture TaskFuture future, @WriteFuture PAYLOAD payload,
      @WriteFuture TYPE type, @WriteFuture Generated generated, @WriteFuture FutureType futureType, @WriteFuture ArrayList list, @WriteFuture List<Object> objects) {}

  @Task
  static void read(@ReadFuture Push push, @ReadFuture Scope scope, @ReadFuture String text, @ReadFuture TaskFuture future, @ReadFuture PAYLOAD payload,
      @ReadFuture TYPE type, @ReadFuture Generated generated, @ReadFuture FutureType futureType, @ReadFuture ArrayList list, @ReadFuture List<Object> objects,
      @Writes List<java.lang.Object> log, Launch launch, Call call, Kind kind, Wiring wiring, Push weft, Stub stub, TaskHandle handle, Fiber fiber) {
    log.add("shadows");
  }

  @java.lang.SuppressWarnings("Weft/Race") @Task
  static void loop(@Index int i, @Scratch PayloadType type, @Scratch Object object, @Writes List<java.lang.Object> log, Integer shadows, java.lang.Integer java) {
    log.add(java);
  }

  public static void push(weft.Frame frame, List<java.lang.Object> log) {
    Graph_Shadows.push(frame, log, null, null, null, null, null, null, null, null, 1, null, 2);
  }
}

class ArrayList {}
class AssertionError {}
class Call {}
class Fiber {}
class FutureType {}
class Generated {}
class GraphType {}
class Integer {}
class Kind {}
class Launch {}
class Object {}
class Override {}
class PAYLOAD {}
class PayloadType {}
class Push {}
class Scope {}
class String {}
class Stub {}
class SuppressWarnings {}
class TYPE {}
class TaskFuture {}
class TaskHandle {}
class TaskType {}
class Throwable {}
class Wiring {}
