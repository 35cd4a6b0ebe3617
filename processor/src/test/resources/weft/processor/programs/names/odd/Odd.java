package odd;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Dollars, quotes, comment ends, other scripts, and payloads of one simple name. */
@TaskGraph
public class Odd {
  static final String NASTY = "\"*/ \\u000a $L \"\"\" {@code <é\\";

  static class $T {
    String $N = "$";
    void $L($T $S) {}
  }

  static class Журнал {}

  interface Items {}

  @Task(name = NASTY) static void $L(@WriteFuture(value = NASTY, merge = "$L") $T $S) {}
  @Task(name = "two\nlines\r\t\0") static void a$b(@ReadFuture(NASTY) $T $, @Writes List<Object> log) { log.add($.$N); }
  @Task @WriteFuture static java.util.Date util() { return new java.util.Date(0); }
  @Task @WriteFuture static java.sql.Date sql() { return new java.sql.Date(0); }
  @Task static void dates(@ReadFuture java.util.Date a, @ReadFuture java.sql.Date b, @Writes List<Object> log) { log.add("dates"); }
  @Task @Signal(Items.class) static void писать(@WriteFuture("class") Журнал 日誌, @Writes List<Object> log) { log.add("ж"); }
  @Task @After(Items.class) static void index(@ReadFuture("class") Журнал in, @Writes List<Object> log) { log.add(1); }

  static class Queued {
    @Task(queue = NASTY) static void never() {}
    @Task static void 𝒶(@Writes List<Object> log) { log.add(2); }
    @Task static void _under(@Writes List<Object> log, int __) { log.add(__); }
  }

  public static void push(Frame frame, List<Object> log) {
    Graph_Odd.push(frame, log);
    Future_java_util_Date util = Tasks_Odd.pushUtil(frame);
    Future_java_sql_Date sql = Tasks_Odd.pushSql(frame);
    frame.await(frame.combine(util, sql));
    Tasks_Odd_Queued.push𝒶(frame, log);
    Tasks_Odd_Queued.push_under(frame, log, 3);
  }
}
