package weft.docs.tutorial;

final class Sparks {
  final int size = 100_000;
  final float[] height = new float[size];
  final float[] speed = new float[size];
}
