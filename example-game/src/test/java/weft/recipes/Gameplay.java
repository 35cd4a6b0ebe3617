package weft.recipes;

import java.util.List;
import weft.Frame;

/** What the host knows of the code that it reloads. */
public interface Gameplay {
  void push(Frame frame, List<Integer> state);
}
