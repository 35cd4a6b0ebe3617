package weft.recipes;

import java.util.ArrayList;
import java.util.List;

/** The steps at which the ball hit the floor. */
final class Bounces {
  final List<Integer> steps = new ArrayList<>();

  void reset() {
    steps.clear();
  }
}
