package game;

import java.util.ArrayList;
import java.util.List;

/** A payload that shows the order in which it was written. */
final class Trail {
  final List<Object> marks = new ArrayList<>();

  void addAll(Trail part) {
    marks.addAll(part.marks);
  }

  void reset() {
    marks.clear();
  }

  @Override
  public String toString() {
    return marks.toString();
  }
}
