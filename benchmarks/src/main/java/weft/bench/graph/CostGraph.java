package weft.bench.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Tasks with costs.
 *
 * @param precedence which of them wait for which
 * @param costs what each takes, in any unit
 */
public record CostGraph(Precedence precedence, List<Double> costs) {
  private static final int SUBSYSTEMS = 12;

  /**
   * Draws a frame like a game's. After one task for input come twelve subsystems, each of two to
   * five stages, and then one task that presents. A stage has 1 to 12 tasks and waits for the whole
   * stage before it; the tasks of one stage may cost 20 times those of another. One subsystem in
   * three starts only after some stage of an earlier one.
   *
   * @param seed decides all that is random
   * @return the frame
   */
  public static CostGraph gameLike(long seed) {
    var random = new SplittableRandom(seed);
    List<List<Integer>> waits = new ArrayList<>(List.of(List.of()));
    List<Double> costs = new ArrayList<>(List.of(2.0));
    List<List<Integer>> stages = new ArrayList<>(List.of(List.of(0)));
    for (int subsystem = 0; subsystem < SUBSYSTEMS; subsystem++) {
      List<Integer> before = stages.get(random.nextInt(3) == 0 ? random.nextInt(stages.size()) : 0);
      for (int left = random.nextInt(2, 6); left > 0; left--) {
        List<Integer> stage = new ArrayList<>();
        int width = (int) Math.pow(13, random.nextDouble());
        double cost = Math.pow(20, random.nextDouble());
        while (stage.size() < width) {
          stage.add(waits.size());
          waits.add(before);
          costs.add(cost * random.nextDouble(0.5, 1.5));
        }
        stages.add(stage);
        before = stage;
      }
    }
    waits.add(stages.stream().flatMap(List::stream).toList());
    costs.add(2.0);
    return new CostGraph(new Precedence(waits), costs);
  }
}
