package weft.recipes;

/** One component of every entity. */
final class Column {
  final int size;
  final float[] values;

  Column(int size) {
    this.size = size;
    this.values = new float[size];
  }
}
