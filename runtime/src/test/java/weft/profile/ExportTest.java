package weft.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The trace, the graph and how files are written. */
class ExportTest {
  @TempDir Path folder;

  private List<JsonNode> events(Capture capture, String phase) throws IOException {
    Path file = folder.resolve("trace.json");
    capture.writeChromeTrace(file);
    return new ObjectMapper()
        .readTree(file.toFile())
        .get("traceEvents")
        .valueStream()
        .filter(event -> event.get("ph").asText().equals(phase))
        .toList();
  }

  private static String name(JsonNode event) {
    return event.get("name").asText();
  }

  /** Returns the slice that a viewer binds a flow's end to. */
  private static String enclosing(List<JsonNode> slices, JsonNode point) {
    double time = point.get("ts").asDouble();
    List<JsonNode> around =
        slices.stream()
            .filter(slice -> slice.get("tid").equals(point.get("tid")))
            .filter(slice -> slice.get("ts").asDouble() <= time)
            .filter(slice -> time <= slice.get("ts").asDouble() + slice.get("dur").asDouble())
            .toList();
    assertThat(around).hasSize(1);
    return name(around.get(0));
  }

  private JsonNode layOut(String dot) throws Exception {
    Path source = Files.writeString(folder.resolve("frame.dot"), dot);
    Process process =
        new ProcessBuilder(Tools.require("dot", "dot.exe"), "-Tjson", source.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String json = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    return new ObjectMapper().readTree(json);
  }

  @Test
  void traceHasSlicesNamedThreadsAndFrames() throws IOException {
    Capture capture = Samples.game();

    assertThat(events(capture, "X"))
        .hasSize(20)
        .extracting(JsonNode::toString)
        .contains(
            "{\"ph\":\"X\",\"name\":\"render\",\"pid\":1,\"tid\":1,\"cat\":\"task\",\"ts\":77000.0,"
                + "\"dur\":2000.0,\"args\":{\"frame\":3,\"queue\":\"main\",\"outcome\":\"failed\"}}");
    assertThat(events(capture, "M"))
        .filteredOn(event -> name(event).equals("thread_name"))
        .extracting(event -> event.get("tid") + " is " + event.at("/args/name").asText())
        .containsExactly("1 is thread 0", "2 is thread 1");
    assertThat(events(capture, "b"))
        .extracting(e -> e.get("ts").asInt())
        .containsExactly(0, 30_000, 60_000);
    assertThat(events(capture, "e"))
        .extracting(e -> e.get("ts").asInt())
        .containsExactly(10_000, 42_000, 80_000);
    assertThat(events(capture, "i"))
        .extracting(event -> event.get("cat").asText() + ": " + name(event))
        .containsExactly("frame: frame 1", "frame: frame 2", "frame: frame 3", "skipped: present");
    assertThat(folder.resolve("trace.json")).content().contains("\"displayTimeUnit\":\"ns\"");
  }

  @Test
  void eachFlowJoinsADependencyToItsDependent() throws IOException {
    Capture capture = Samples.game();
    List<JsonNode> slices = events(capture, "X");
    List<JsonNode> starts = events(capture, "s");
    List<JsonNode> ends = events(capture, "f");

    List<String> arrows = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      assertThat(ends.get(i).get("id")).isEqualTo(starts.get(i).get("id"));
      assertThat(ends.get(i).get("bp").asText()).isEqualTo("e");
      arrows.add(enclosing(slices, starts.get(i)) + ">" + enclosing(slices, ends.get(i)));
    }
    assertThat(starts).extracting(event -> event.get("id")).doesNotHaveDuplicates();
    assertThat(arrows)
        .hasSize(14)
        .containsOnly(
            "move>gather", "gather>sort", "sort>render", "sound>render", "render>present");
  }

  @Test
  void waitForAFrameLeadsFromItsLastTask() throws IOException {
    Script script = new Script(1);
    Script.Frame first = script.frame(0);
    first.run("early", 0, 0, 1);
    first.run("late", 0, 1, 2);
    first.end(2);
    Script.Frame second = script.frame(2);
    second.task("present").after(first).span(0, 3, 4).done();
    second.end(4);
    Capture capture = script.profiler.capture();

    assertThat(enclosing(events(capture, "X"), events(capture, "s").get(0))).isEqualTo("late");
    assertThat(capture.frames().get(1).dot()).contains("t1 [label=\"frame 1\"", "t1 -> t0");
  }

  @Test
  void detachedWorkIsGivenNoFrame() throws IOException {
    Script script = new Script(1);
    Script.Task decode = script.detached(0).run("decode", 0, 0, 1);
    Script.Frame frame = script.frame(1);
    frame.run("upload", 0, 1, 2, decode);
    frame.end(2);

    assertThat(events(script.profiler.capture(), "X"))
        .extracting(event -> name(event) + " " + event.at("/args/frame"))
        .containsExactly("decode ", "upload 2");
    assertThat(script.lastFrame().dot()).contains("outside these frames").doesNotContain("frame 1");
  }

  @Test
  void traceKeepsAnyNameAsItIs() throws IOException {
    assertThat(events(Samples.awkward(), "X"))
        .extracting(ExportTest::name)
        .isEqualTo(Samples.AWKWARD_NAMES);
  }

  @Test
  void summaryPrintsNoControlCharacter() {
    assertThat(Samples.awkward().summary())
        .contains("line\\u000abreak", "%s %n $1")
        .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
  }

  @Test
  void nameCanNeitherReverseTheSummaryNorBreakAnSvg() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    frame.run(new String(new int[] {'a', 0x202e, 0x2067, 0xffff}, 0, 4), 0, 0, 1);
    frame.end(1);

    assertThat(script.profiler.capture().summary()).contains("ffff").matches("\\p{ASCII}*");
    assertThat(script.lastFrame().dot()).contains("ffff").matches("\\p{ASCII}*");
  }

  @Test
  void everyExportIsTheSameInAnyLocale() throws IOException {
    Locale original = Locale.getDefault();
    List<String> outputs = new ArrayList<>();
    try {
      for (String tag : List.of("en", "de", "tr", "ar-EG", "th-TH-u-nu-thai")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        Capture capture = Samples.game();
        capture.writeChromeTrace(folder.resolve("trace"));
        capture.writeHtml(folder.resolve("page"));
        outputs.add(
            Files.readString(folder.resolve("trace"))
                + Files.readString(folder.resolve("page"))
                + capture.summary()
                + capture.frames().get(2).dot());
      }
    } finally {
      Locale.setDefault(original);
    }
    assertThat(outputs).containsOnly(outputs.get(0));
  }

  @Test
  void graphvizReadsTheGraphWithBatchesFolded() throws Exception {
    JsonNode graph = layOut(Samples.game().frames().get(2).dot());

    List<String> labels = graph.get("objects").findValuesAsText("label");
    assertThat(labels).containsExactly("move", "sound", "gather", "sort", "render", "present");
    assertThat(graph.get("edges"))
        .extracting(
            edge ->
                labels.get(edge.get("tail").asInt()) + ">" + labels.get(edge.get("head").asInt()))
        .containsExactlyInAnyOrder(
            "move>gather", "gather>sort", "sort>render", "sound>render", "render>present");
    assertThat(graph.get("objects").findValuesAsText("xlabel")).contains("failed", "skipped");
  }

  @Test
  void joinIsAPointOnlyWhereThatSavesEdges() {
    Script script = new Script(1);
    Script.Frame frame = script.frame(0);
    Script.Task a = frame.run("a", 0, 0, 1);
    Script.Task b = frame.run("b", 0, 1, 2);
    Script.Task shared = frame.join(a, frame.join(b));
    frame.join(a, b);
    frame.run("c", 0, 2, 3, shared);
    frame.run("d", 0, 3, 4, shared);
    frame.end(4);

    String dot = script.lastFrame().dot();
    assertThat(dot).containsOnlyOnce("shape=point");
    assertThat(dot.lines().filter(line -> line.contains("->")).map(String::strip))
        .containsExactlyInAnyOrder("t0 -> t4;", "t1 -> t4;", "t4 -> t2;", "t4 -> t3;");
  }

  @Test
  void graphvizDrawsAnyNameAsText() throws Exception {
    JsonNode graph = layOut(Samples.awkward().frames().get(0).dot());

    assertThat(graph.get("objects").findValuesAsText("text"))
        .isEqualTo(
            Samples.AWKWARD_NAMES.stream()
                .filter(name -> !name.isEmpty())
                .map(Text::printable)
                .toList());
  }

  @Test
  void missingFoldersAreCreatedAndAnOlderFileReplaced() throws IOException {
    Path file = folder.resolve("a/b/out");
    Samples.game().writeHtml(file);
    Samples.game().writeChromeTrace(file);

    assertThat(Files.readString(file)).startsWith("{").endsWith("]}\n");
    assertThat(file.getParent().toFile().list()).containsExactly("out");
  }

  @Test
  void fileThatCannotBeWrittenIsNamed() throws IOException {
    Path underAFile = Files.createFile(folder.resolve("file")).resolve("report.html");

    assertThatIOException()
        .isThrownBy(() -> Samples.game().writeHtml(underAFile))
        .withMessageContainingAll(underAFile.toString(), "is not a folder");
    assertThatIOException()
        .isThrownBy(() -> Samples.game().writeChromeTrace(folder))
        .withMessage("Cannot write " + folder + ": it is a folder");
  }

  @Test
  void failureHalfwayLeavesTheOlderFileWhole() throws IOException {
    Path file = Files.writeString(folder.resolve("trace.json"), "older");

    assertThatIOException()
        .isThrownBy(
            () ->
                WholeFile.write(
                    file,
                    out -> {
                      out.write("newer".repeat(10_000));
                      throw new IOException("No space left on device");
                    }))
        .withMessage("Cannot write " + file + ": No space left on device");
    assertThat(file).hasContent("older");
    assertThat(folder.toFile().list()).containsExactly("trace.json");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkIsWrittenThrough() throws IOException {
    Path target = Files.writeString(folder.resolve("target"), "older");
    Path link = Files.createSymbolicLink(folder.resolve("link"), target);
    Samples.game().writeHtml(link);

    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(target)).startsWith("<!DOCTYPE html>");
  }
}
