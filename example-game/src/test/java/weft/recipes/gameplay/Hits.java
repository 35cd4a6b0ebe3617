package weft.recipes.gameplay;

/** A payload whose class goes with the gameplay's loader. */
final class Hits {
  int damage;

  void add(Hits part) {
    damage += part.damage;
  }

  void reset() {
    damage = 0;
  }
}
