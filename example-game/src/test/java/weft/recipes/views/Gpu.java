package weft.recipes.views;

interface Gpu {
  void draw(Camera camera, Visible visible);
}
