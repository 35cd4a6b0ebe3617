package weft.recipes.loops;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import weft.Frame;
import weft.Scheduler;
import weft.recipes.RecipeTest;

class LoopsTest {
  private static final int[] SIZES = {0, 1, 15, PrefixSum.BLOCK, 20_001};

  private final SplittableRandom random = new SplittableRandom(1);

  @RecipeTest
  void theDrawListIsSortedByDepthAndOtherwiseKeepsItsOrder(Scheduler.Builder builder) {
    try (Scheduler scheduler = builder.build()) {
      for (int size : SIZES) {
        var drawList = new DrawList(new long[size]);
        for (int round = 0; round < 2; round++) {
          Arrays.setAll(
              drawList.keys, sprite -> depthBits(random.nextInt(999) / 7f) << 32 | sprite);
          long[] expected = Arrays.stream(drawList.keys).sorted().toArray();
          try (Frame frame = scheduler.beginFrame()) {
            Graph_DrawList.push(frame, drawList);
          }
          assertThat(drawList.keys).isEqualTo(expected);
        }
      }
    }
  }

  private static long depthBits(float depth) {
    return Float.floatToIntBits(depth);
  }

  @RecipeTest
  void eachValueBecomesTheSumOfThoseBeforeIt(Scheduler.Builder builder) {
    try (Scheduler scheduler = builder.build()) {
      for (int size : SIZES) {
        int[] values = random.ints(size, 0, 100).toArray();
        int[] expected = new int[size];
        Arrays.setAll(expected, i -> i == 0 ? 0 : expected[i - 1] + values[i - 1]);
        int[] totals = new int[values.length / PrefixSum.BLOCK + 1];
        try (Frame frame = scheduler.beginFrame()) {
          Graph_PrefixSum.push(frame, values, totals);
        }
        assertThat(values).isEqualTo(expected);
      }
    }
  }

  @RecipeTest
  void fireSpreadsAcrossChunksAndIntoTheRaggedOnes(Scheduler.Builder builder) {
    var now = new Forest(100, 70);
    var next = new Forest(100, 70);
    now.burning[70 * 100 - 1] = true;
    try (Scheduler scheduler = builder.build()) {
      for (int steps = 1; steps < 70; steps++) {
        try (Frame frame = scheduler.beginFrame()) {
          Future_Int fires = Tasks_Forest.pushSpread(frame, now.chunks(), now, next);
          frame.await(fires);
          assertThat(fires.getAsInt()).isEqualTo((steps + 1) * (steps + 2) / 2);
        }
        Forest older = now;
        now = next;
        next = older;
      }
    }
  }
}
