package weft.arena.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SortingTest {
  @Test
  void theGridHoldsEveryBoidInItsCellAlsoWhenReused() {
    Grid grid = new Grid(500);
    fill(grid, Flock.whirling(500, new Dice(1)));
    Flock flock = Flock.whirling(500, new Dice(2));
    flock.x[0] = Arena.WIDTH;
    flock.y[0] = Arena.HEIGHT;
    fill(grid, flock);

    assertThat(grid.boids.height).containsExactlyInAnyOrder(flock.height);
    for (int i = 0; i < flock.size; i++) {
      int cell = Grid.cell(Grid.column(grid.boids.x[i]), Grid.row(grid.boids.y[i]));
      assertThat(i).isBetween(grid.start[cell], grid.start[cell + 1] - 1);
    }
  }

  private static void fill(Grid grid, Flock flock) {
    IntStream.range(0, flock.size).forEach(i -> Flocking.findCells(i, grid, flock));
    Flocking.sortCells(grid);
    IntStream.range(0, flock.size).forEach(i -> Flocking.fillGrid(i, grid, flock));
  }

  @Test
  void spritesGoFromBackToFrontAndOtherwiseAsListed() {
    DrawList list = new DrawList();
    list.reserve(0);
    for (int layer : new int[] {DrawList.TOP_LAYER, 7, 0, 7, DrawList.TOP_LAYER}) {
      list.add(Sprite.DART, layer, 0, 0, 1, 0);
    }
    DrawOrder order = new DrawOrder();
    Drawing.sort(order, list);
    assertThat(IntStream.range(0, order.size()).map(order::get)).containsExactly(2, 1, 3, 0, 4);
  }
}
