package weft.bench.graph;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The format of the Standard Task Graph Set. The first line is the number of tasks. Each further
 * line is a task: its number, its cost, how many predecessors it has, and their numbers. The first
 * and the last task are empty, and may be left out of the count. {@code #} starts a comment.
 */
public final class GraphFile {
  private static final int MOST_TASKS = 5_000;
  private static final int MOST_MEGABYTES = 32;

  /** Each is a parameter of the task's method, and the JVM allows 255. */
  private static final int MOST_PREDECESSORS = 250;

  private static final Pattern BLANKS = Pattern.compile("[\\h\\s\\uFEFF]+");
  private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
  private static final Pattern COST = Pattern.compile("\\d{1,15}(\\.\\d{1,20})?");
  private static final int NO_COUNT = -1;

  private final Map<Integer, Integer> placeOfNumber = new HashMap<>();
  private final List<Integer> lineOfTask = new ArrayList<>();
  private final List<List<Integer>> waits = new ArrayList<>();
  private final List<Double> costs = new ArrayList<>();
  private final Path file;
  private int line;
  private int count = NO_COUNT;

  private GraphFile(Path file) {
    this.file = file;
  }

  /**
   * Reads a graph, and drops its two empty tasks.
   *
   * @param file a text file in this format
   * @return the graph
   * @throws IOException with a message for the user, if the file is unreadable or malformed
   */
  public static CostGraph read(Path file) throws IOException {
    var reader = new GraphFile(file);
    for (String text : reader.text().lines().toList()) {
      reader.line++;
      String data = BLANKS.matcher(text.split("#", 2)[0]).replaceAll(" ").strip();
      if (!data.isEmpty()) {
        reader.readLine(data.split(" ", -1));
      }
    }
    return reader.graph();
  }

  /**
   * Writes a graph so that {@link #read} gives it back.
   *
   * @param graph the graph
   * @param file where to
   * @throws IOException if that fails
   */
  public static void write(CostGraph graph, Path file) throws IOException {
    int size = graph.costs().size();
    var text = new StringBuilder(size + "\n0 0 0\n");
    for (int task = 0; task < size; task++) {
      int[] before = graph.precedence().predecessors(task);
      text.append(
          String.format(
              Locale.ROOT, "%d %.20f %d", task + 1, graph.costs().get(task), before.length));
      Arrays.stream(before).forEach(earlier -> text.append(' ').append(earlier + 1));
      text.append('\n');
    }
    Files.writeString(file, text.append(size + 1).append(" 0 0\n"));
  }

  private String text() throws IOException {
    if (Files.isDirectory(file) || !Files.isReadable(file)) {
      throw new IOException(file + " is not a file that can be read.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(MOST_MEGABYTES << 20), StandardCharsets.UTF_8);
      if (in.read() >= 0) {
        throw new IOException(file + " is larger than " + MOST_MEGABYTES + " MB.");
      }
      if (text.indexOf('\0') >= 0) {
        throw new IOException(file + " is not plain text. Unpack it, or save it as UTF-8.");
      }
      return text;
    }
  }

  private void readLine(String[] words) throws IOException {
    if (count != NO_COUNT) {
      readTask(words);
    } else if (words.length > 1) {
      throw mistake("expected the number of tasks alone. A title needs a # before it.");
    } else {
      count = whole(words[0], "the number of tasks");
    }
  }

  private void readTask(String[] words) throws IOException {
    int number = whole(words[0], "a task's number");
    if (words.length < 3) {
      throw mistake("a task needs its number, its cost and how many predecessors it has.");
    }
    if (!COST.matcher(words[1]).matches()) {
      throw notANumber(words[1], "a cost, such as 12 or 0.5");
    }
    int listed = words.length - 3;
    if (whole(words[2], "the number of predecessors") != listed) {
      throw mistake(
          "task " + number + " has " + words[2] + " predecessors, but lists " + listed + ".");
    }
    List<Integer> before = new ArrayList<>();
    for (String word : Arrays.copyOfRange(words, 3, words.length)) {
      Integer place = placeOfNumber.get(whole(word, "a predecessor's number"));
      if (place == null) {
        throw mistake("task " + number + " waits for " + word + ", which is on no earlier line.");
      }
      before.add(place);
    }
    Integer twin = placeOfNumber.putIfAbsent(number, waits.size());
    if (twin != null) {
      throw mistake("task " + number + " is already on line " + lineOfTask.get(twin) + ".");
    }
    if (waits.size() == MOST_TASKS + 2) {
      throw mistake("a graph may have at most " + MOST_TASKS + " tasks.");
    }
    lineOfTask.add(line);
    waits.add(before);
    costs.add(Double.parseDouble(words[1]));
  }

  private CostGraph graph() throws IOException {
    int last = waits.size() - 1;
    if (count != NO_COUNT && count != last + 1 && count != last - 1) {
      throw new IOException(file + " announces " + count + " tasks, but has " + (last + 1) + ".");
    }
    if (costs.stream().noneMatch(cost -> cost > 0)) {
      throw new IOException(file + " has no task that costs anything.");
    }
    if (costs.get(0) > 0 || costs.get(last) > 0) {
      line = lineOfTask.get(costs.get(0) > 0 ? 0 : last);
      throw mistake("the first and the last task must cost 0. Is a line missing?");
    }
    var precedence =
        new Precedence(waits.subList(1, last).stream().map(GraphFile::withoutFirst).toList());
    for (int task = 0; task < precedence.size(); task++) {
      if (precedence.predecessors(task).length > MOST_PREDECESSORS) {
        line = lineOfTask.get(task + 1);
        throw mistake("a task may have at most " + MOST_PREDECESSORS + " predecessors.");
      }
    }
    return new CostGraph(precedence, List.copyOf(costs.subList(1, last)));
  }

  private static List<Integer> withoutFirst(List<Integer> places) {
    return places.stream().filter(place -> place > 0).map(place -> place - 1).toList();
  }

  private int whole(String word, String what) throws IOException {
    if (!WHOLE.matcher(word).matches()) {
      throw notANumber(word, what);
    }
    return Integer.parseInt(word);
  }

  private IOException notANumber(String word, String what) {
    String shown = word.length() > 40 ? word.substring(0, 40) + "..." : word;
    return mistake(
        "expected "
            + what
            + ", but found \""
            + shown
            + "\". Only spaces and tabs may separate numbers.");
  }

  private IOException mistake(String text) {
    return new IOException(file + ", line " + line + ": " + text);
  }
}
