package game;

import engine.Tasks_Physics;
import weft.Frame;
import weft.Scheduler;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    float[] positions = {1, 2, 3, 4};
    try (Scheduler scheduler = Scheduler.create()) {
      try (Frame frame = scheduler.beginFrame()) {
        Graph_Game.push(frame, "graph", positions, 0f, 10);
      }
      try (Frame frame = scheduler.beginFrame()) {
        var contacts = Future_Contacts.create(frame);
        var score = Future_Score.create(frame);
        Tasks_Physics.pushMove(frame, positions, 1f);
        Tasks_Physics.pushCollide(frame, positions, contacts);
        Tasks_Rules.pushAward(frame, contacts, score, 10);
        Tasks_Game.pushShow(frame, score, "by hand");
      }
    }
  }
}
