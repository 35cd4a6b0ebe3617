package weft.bench.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3\n0 0 0\n1 4 1 0\n2 1.5 1 0\n3 2 2 1 2\n4 0 1 3\n",
        "5\n0 0 0\n1 4 1 0\n2 1.5 1 0\n3 2 2 1 2\n4 0 1 3",
        "\uFEFF3\r\n0 0 0\r\n1 4 1 0\r\n2 1.5 1 0\r\n3 2 2 1 2\r\n4 0 1 3\r\n\r\n",
        "# Ünï\r3\t\t\r0\t0\t0\r\r 1\u00A04 1 0 # input\r2 1.50 1 0\r3 2 2 2 1\r4 0 1 3\r# end",
        "3\n10 0 0\n30 4 1 10\n20 1.5 0\n07 2 3 10 20 30\n50 0 0\n"
      })
  void theSameGraphComesFromEachWayToSaveIt(String text) throws IOException {
    CostGraph graph = read(text);
    assertThat(graph.costs()).containsExactly(4.0, 1.5, 2.0);
    assertThat(graph.precedence().predecessors(0)).isEmpty();
    assertThat(graph.precedence().predecessors(1)).isEmpty();
    assertThat(graph.precedence().predecessors(2)).containsExactly(0, 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                              | has no task that costs anything
          My graph/1/0 0 0                | line 1: expected the number of tasks alone
          1/0;0;0                         | line 2: expected a task's number, but found "0;0;0"
          1/0 0 0/1 1,5 1 0/2 0 1 1       | line 3: expected a cost, such as 12 or 0.5, but found "1,5"
          1/0 0 0/1 -1 1 0/2 0 1 1        | line 3: expected a cost
          1/0 0 0/1 1/2 0 1 1             | line 3: a task needs its number, its cost
          1/0 0 0/1 1 2 0/2 0 1 1         | line 3: task 1 has 2 predecessors, but lists 1
          1/0 0 0/1 1 1 2/2 0 1 1         | line 3: task 1 waits for 2, which is on no earlier line
          1/0 0 0/1 1 1 1/2 0 1 1         | line 3: task 1 waits for 1, which is on no earlier line
          1/0 0 0/1 1 1 0/1 0 1 0         | line 4: task 1 is already on line 3
          2/0 0 0/1 1 1 0/2 0 1 1         | announces 2 tasks, but has 3
          3/0 0 0/1 1 1 0/2 1 1 1         | line 4: the first and the last task must cost 0
          """)
  void aMistakeIsNamed(String lines, String message) {
    assertThatIOException()
        .isThrownBy(() -> read(lines.replace('/', '\n')))
        .withMessageContaining(message);
  }

  @Test
  void whatIsNoTextFileIsNamed() throws IOException {
    Path wide = Files.writeString(folder.resolve("wide"), "1\n0 0 0\n", StandardCharsets.UTF_16);
    assertThatIOException().isThrownBy(() -> GraphFile.read(wide)).withMessageContaining("UTF-8");
    assertThatIOException()
        .isThrownBy(() -> GraphFile.read(folder.resolve("absent")))
        .withMessageEndingWith("absent is not a file that can be read.");
  }

  @Test
  void aGraphPastALimitIsRefused() {
    String tooMany = "5001\n0 0 0\n" + Sources.each(1, 5003, "\n", task -> task + " 1 0");
    assertThatIOException().isThrownBy(() -> read(tooMany)).withMessageContaining("5000 tasks");
    String tooWide =
        ("252\n0 0 0\n" + Sources.each(1, 252, "\n", task -> task + " 1 0"))
            + ("\n252 1 251 " + Sources.each(1, 252, " ", String::valueOf) + "\n253 0 0");
    assertThatIOException()
        .isThrownBy(() -> read(tooWide))
        .withMessageContaining("line 254: a task may have at most 250 predecessors");
  }

  private CostGraph read(String text) throws IOException {
    return GraphFile.read(Files.writeString(folder.resolve("graph.stg"), text));
  }
}
