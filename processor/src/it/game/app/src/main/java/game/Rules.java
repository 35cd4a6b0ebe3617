package game;

import engine.Contacts;
import weft.annotations.ReadFuture;
import weft.annotations.Task;
import weft.annotations.WriteFuture;

final class Rules {
  @Task
  static void award(@ReadFuture Contacts contacts, @WriteFuture Score score, int pointsEach) {
    score.points += contacts.count * pointsEach;
  }
}
