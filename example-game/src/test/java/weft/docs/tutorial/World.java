package weft.docs.tutorial;

final class World {
  final Sparks sparks = new Sparks();
  final int substeps = 10;
  final float dt = 0.1f;
  int second;
}
