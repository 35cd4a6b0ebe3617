package game;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import weft.Frame;
import weft.Scheduler;
import weft.TaskHandle;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.TaskGraph;
import weft.annotations.WriteFuture;
import weft.annotations.Writes;

/** A graph so long that two methods wire it, pushed to every kind of launch. */
@TaskGraph
public final class Chain {
  @Task @WriteFuture("s0") static long step0(int stride) { return stride; }
  @Task @WriteFuture("s1") static long step1(@ReadFuture("s0") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s2") static long step2(@ReadFuture("s1") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s3") static long step3(@ReadFuture("s2") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s4") static long step4(@ReadFuture("s3") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s5") static long step5(@ReadFuture("s4") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s6") static long step6(@ReadFuture("s5") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s7") static long step7(@ReadFuture("s6") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s8") static long step8(@ReadFuture("s7") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s9") static long step9(@ReadFuture("s8") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s10") static long step10(@ReadFuture("s9") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s11") static long step11(@ReadFuture("s10") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s12") static long step12(@ReadFuture("s11") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s13") static long step13(@ReadFuture("s12") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s14") static long step14(@ReadFuture("s13") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s15") static long step15(@ReadFuture("s14") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s16") static long step16(@ReadFuture("s15") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s17") static long step17(@ReadFuture("s16") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s18") static long step18(@ReadFuture("s17") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s19") static long step19(@ReadFuture("s18") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s20") static long step20(@ReadFuture("s19") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s21") static long step21(@ReadFuture("s20") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s22") static long step22(@ReadFuture("s21") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s23") static long step23(@ReadFuture("s22") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s24") static long step24(@ReadFuture("s23") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s25") static long step25(@ReadFuture("s24") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s26") static long step26(@ReadFuture("s25") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s27") static long step27(@ReadFuture("s26") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s28") static long step28(@ReadFuture("s27") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s29") static long step29(@ReadFuture("s28") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s30") static long step30(@ReadFuture("s29") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s31") static long step31(@ReadFuture("s30") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s32") static long step32(@ReadFuture("s31") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s33") static long step33(@ReadFuture("s32") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s34") static long step34(@ReadFuture("s33") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s35") static long step35(@ReadFuture("s34") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s36") static long step36(@ReadFuture("s35") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s37") static long step37(@ReadFuture("s36") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s38") static long step38(@ReadFuture("s37") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s39") static long step39(@ReadFuture("s38") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s40") static long step40(@ReadFuture("s39") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s41") static long step41(@ReadFuture("s40") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s42") static long step42(@ReadFuture("s41") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s43") static long step43(@ReadFuture("s42") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s44") static long step44(@ReadFuture("s43") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s45") static long step45(@ReadFuture("s44") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s46") static long step46(@ReadFuture("s45") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s47") static long step47(@ReadFuture("s46") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s48") static long step48(@ReadFuture("s47") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s49") static long step49(@ReadFuture("s48") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s50") static long step50(@ReadFuture("s49") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s51") static long step51(@ReadFuture("s50") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s52") static long step52(@ReadFuture("s51") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s53") static long step53(@ReadFuture("s52") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s54") static long step54(@ReadFuture("s53") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s55") static long step55(@ReadFuture("s54") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s56") static long step56(@ReadFuture("s55") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s57") static long step57(@ReadFuture("s56") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s58") static long step58(@ReadFuture("s57") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s59") static long step59(@ReadFuture("s58") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s60") static long step60(@ReadFuture("s59") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s61") static long step61(@ReadFuture("s60") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s62") static long step62(@ReadFuture("s61") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s63") static long step63(@ReadFuture("s62") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task @WriteFuture("s64") static long step64(@ReadFuture("s63") long last, @ReadFuture("s0") long first) { return last + first; }
  @Task static void store(@ReadFuture("s64") long sum, @Writes long[] out) { out[0] = 1000 * out[0] + sum; }

  public static String longGraph(Scheduler scheduler) {
    long[] out = new long[1];
    try (Frame frame = scheduler.beginFrame()) {
      TaskHandle first = Graph_Chain.push(frame, 2, out);
      Graph_Chain.push(frame.after(first), 3, out);
      Graph_Chain.push(frame, 4, out);
    }
    return String.valueOf(out[0]);
  }

  public static String graphsElsewhere(Scheduler scheduler) {
    long[][] outs = new long[4][1];
    AtomicReference<TaskHandle> detached = new AtomicReference<>();
    scheduler.run(
        scope -> {
          Graph_Chain.push(scope, 1, outs[0]);
          Graph_Chain.push(scope.continuation(), 2, outs[1]);
          Graph_Chain.push(scope.nextFrame(), 3, outs[2]);
          detached.set(Graph_Chain.push(scope.detached(), 4, outs[3]));
        });
    try (Frame frame = scheduler.beginFrame()) {
      frame.await(detached.get());
    }
    return Arrays.deepToString(outs);
  }
}
