package weft.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import weft.Frame;
import weft.Scheduler;
import weft.profile.Profiler;

class LoadProfileTest extends LoadFixture {
  @ParameterizedTest
  @CsvSource({"1,false", "1,true", "2,false", "2,true"})
  void eachStageShowsUnderItsAssetsName(int threads, boolean splash, @TempDir Path folder)
      throws IOException {
    Profiler profiler = Profiler.ring(10_000);
    scheduler = Scheduler.builder().threads(threads).profiler(profiler).build();
    try (Load load = builder(threads, asset("font", asset("atlas"))).start()) {
      while (!load.update()) {
        if (splash) {
          try (Frame frame = scheduler.beginFrame()) {
            frame.push("splash", scope -> {});
          }
        }
      }
    }
    scheduler.close();

    Path trace = folder.resolve("trace.json");
    profiler.capture().writeChromeTrace(trace);
    List<String> spans = new ArrayList<>();
    for (JsonNode event : new ObjectMapper().readTree(trace.toFile()).get("traceEvents")) {
      if (event.get("ph").asText().equals("X")) {
        spans.add(event.get("name").asText());
      }
    }
    assertThat(spans).filteredOn("atlas"::equals).hasSize(3);
    assertThat(spans).filteredOn("font"::equals).hasSize(3);
  }
}
