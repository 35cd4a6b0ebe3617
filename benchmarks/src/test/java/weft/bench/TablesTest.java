package weft.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import weft.bench.graph.Build;

class TablesTest {
  private final Results results = new Results();

  @Test
  void ratiosOfMediansAreJudgedAgainstTheirLimits() {
    measured(Row.GAME, Side.WEFT, 900, 1100, 5000);
    measured(Row.GAME, Side.TUNED, 1000);
    measured(Row.TREE, Side.WEFT, 400);
    measured(Row.TREE, Side.TUNED, 100);
    measured(Row.TREE, Side.PLAIN, 500);
    var text = new StringWriter();

    new Tables(results, "java", 2).print(new PrintWriter(text));

    assertThat(text.toString())
        .contains(Row.GAME.title + " | 1,100 (900–5,000) | 1,000 |")
        .contains(Row.GAME.title + " | 1.100 | ≤ 1.00, **missed** |")
        .contains(Row.TREE.title + " | 0.800 | ≤ 1.00, met |")
        .doesNotContain(Row.CHAIN.title, "CompletableFuture", "NaN");
  }

  private void measured(Row row, Side side, double... micros) {
    for (double value : micros) {
      results.of(new Cell(row, "", 2, side, "java", Build.OWN), Results.MICROS).add(value);
    }
  }
}
