public class Main {
  public static void run(weft.Scheduler scheduler) { game.Later.run(scheduler); }
}
