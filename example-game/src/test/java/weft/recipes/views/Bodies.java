package weft.recipes.views;

final class Bodies {
  final int size = 1_000;
  final float[] x = new float[size];
  final float[] speed = new float[size];
}
