package weft.recipes.views;

import com.badlogic.gdx.utils.IntArray;

/** The bodies that one camera sees. */
final class Visible {
  final IntArray ids = new IntArray();

  void addAll(Visible part) {
    ids.addAll(part.ids);
  }

  void reset() {
    ids.clear();
  }
}
