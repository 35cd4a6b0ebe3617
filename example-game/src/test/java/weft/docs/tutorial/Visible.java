package weft.docs.tutorial;

final class Visible {
  int count;
  float highest;

  void add(Visible part) {
    count += part.count;
    highest = Math.max(highest, part.highest);
  }

  void reset() {
    count = 0;
    highest = 0;
  }
}
