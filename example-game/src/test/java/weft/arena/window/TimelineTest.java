package weft.arena.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimelineTest {
  @Test
  void theMainThreadComesFirstAndBatchesFormRuns() {
    Timeline timeline = new Timeline();
    timeline.span("steer", 3, 40, 50);
    timeline.span("steer", 1, 20, 30);
    timeline.span("Painter.drawWorld", 3, 0, 40);
    timeline.span("steer", 1, 10, 20);
    timeline.span("steer", 4, 0, 5);

    assertThat(IntStream.range(0, 5).mapToLong(i -> timeline.get(i).start))
        .containsExactly(10L, 20L, 0L, 40L, 0L);
    assertThat(IntStream.range(0, 5).map(i -> timeline.lane(timeline.get(i))))
        .containsExactly(1, 1, 0, 0, 2);
    assertThat(IntStream.range(0, 5).map(timeline::endOfRun)).containsExactly(1, 1, 2, 3, 4);
  }

  @Test
  void itSumsOneFrameByNameAndClosesGapsBetweenLanes() {
    Timeline timeline = new Timeline();
    timeline.span("old", 2, 0, 900);
    timeline.clear();
    timeline.span("grid", 0, 0, 30);
    timeline.span("steer", 5, 30, 55);
    timeline.span("steer", 0, 30, 50);

    assertThat(timeline.duration()).isEqualTo(55);
    assertThat(timeline.busy()).isEqualTo(75);
    assertThat(timeline.lanes()).isEqualTo(2);
    assertThat(timeline.lane(timeline.get(2))).isOne();
    assertThat(timeline.longestFirst())
        .extracting(total -> total.name, total -> total.nanos)
        .containsExactly(tuple("steer", 45L), tuple("grid", 30L), tuple("old", 0L));
  }
}
