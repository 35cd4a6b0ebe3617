package weft.docs.tutorial;

import weft.Frame;
import weft.Scheduler;

public final class Show {
  public static void main(String[] args) {
    var sparks = new Sparks();
    try (Scheduler scheduler = Scheduler.create()) {
      for (int second = 0; second < 3; second++) {
        try (Frame frame = scheduler.beginFrame()) {
          var visible = Future_Visible.create(frame);
          Tasks_Fireworks.pushLaunch(frame, sparks, second);
          Tasks_Fireworks.pushFly(frame, sparks, 1f);
          Tasks_Fireworks.pushCull(frame, sparks, visible);
          var caption = Tasks_Fireworks.pushCaption(frame, visible);
          Tasks_Fireworks.pushDraw(frame, caption);
        }
      }
    }
  }
}
