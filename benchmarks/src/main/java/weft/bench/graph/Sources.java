package weft.bench.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the writers of a {@link GeneratedFrame}'s source have in common. */
final class Sources {
  static final String HEAD =
      """
      package generated;

      import java.util.function.IntConsumer;
      import weft.*;
      import weft.annotations.*;
      import weft.bench.graph.*;

      """;

  /** Keeps a method well below the 8,000 bytes at which HotSpot stops compiling it. */
  private static final int MOST_CHARACTERS_IN_A_METHOD = 4_000;

  private Sources() {}

  static String each(int start, int end, String separator, IntFunction<String> text) {
    return IntStream.range(start, end).mapToObj(text).collect(Collectors.joining(separator));
  }

  /** The method {@code pushByHand}, and those that it calls to run one statement for each task. */
  static String pushByHand(int tasks, IntFunction<String> statement) {
    List<StringBuilder> parts = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      if (task == 0 || parts.get(parts.size() - 1).length() > MOST_CHARACTERS_IN_A_METHOD) {
        parts.add(new StringBuilder());
      }
      parts.get(parts.size() - 1).append(statement.apply(task)).append('\n');
    }
    return "public void pushByHand(Frame frame) {\n"
        + each(0, parts.size(), "", part -> "push" + part + "(frame);\n")
        + "}\n"
        + each(
            0,
            parts.size(),
            "",
            part -> "private void push" + part + "(Frame frame) {\n" + parts.get(part) + "}\n");
  }
}
