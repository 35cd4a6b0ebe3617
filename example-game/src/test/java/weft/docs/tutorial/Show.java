package weft.docs.tutorial;

import weft.Frame;
import weft.Scheduler;

public final class Show {
  public static void main(String[] args) {
    var world = new World();
    try (Scheduler scheduler = Scheduler.create()) {
      for (; world.second < 3; world.second++) {
        try (Frame frame = scheduler.beginFrame()) {
          Graph_Tick.push(frame, world);
        }
      }
    }
  }
}
