package game;

final class Score {
  int points;
}
