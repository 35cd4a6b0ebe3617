package weft.load;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Version 1 of the history file, as docs/loading.md describes it. */
final class HistoryFormat {
  private static final String NAME = "weft-load-history";
  private static final String VERSION = "1";
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  private static final Pattern SPACE = Pattern.compile("[\t\\p{Zs}]+");
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,12}");

  private HistoryFormat() {}

  static byte[] write(List<Run> runs) {
    var text = new StringBuilder(NAME + " " + VERSION + "\n");
    text.append("# A run a line, oldest first: milliseconds, then stages done after each tenth.\n");
    for (Run run : runs) {
      text.append(run.millis());
      run.stages().forEach(stages -> text.append(' ').append(stages));
      text.append('\n');
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Returns at least one run, or throws with the line and what is wrong with it. */
  static List<Run> read(byte[] bytes) throws IOException {
    List<Run> runs = new ArrayList<>();
    boolean headed = false;
    int number = 0;
    for (String line : LINE_END.split(decode(bytes), -1)) {
      number++;
      int comment = line.indexOf('#');
      List<String> words =
          Arrays.stream(SPACE.split(comment < 0 ? line : line.substring(0, comment), -1))
              .filter(word -> !word.isEmpty())
              .collect(toList());
      if (words.isEmpty()) {
        continue;
      }
      if (headed) {
        runs.add(run(words, number));
      } else {
        checkHeader(words, number);
        headed = true;
      }
    }
    if (runs.isEmpty()) {
      throw new IOException("it holds no run");
    }
    return runs;
  }

  private static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    boolean wide = mark == 0xfeff || mark == 0xfffe;
    String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    return text.replace("\ufeff", "");
  }

  private static void checkHeader(List<String> words, int line) throws IOException {
    if (words.size() != 2 || !words.get(0).equals(NAME)) {
      throw damaged(line, "should be \"" + NAME + " " + VERSION + "\"");
    }
    if (!words.get(1).equals(VERSION)) {
      throw damaged(line, "has version " + words.get(1) + ", and this release reads " + VERSION);
    }
  }

  private static Run run(List<String> words, int line) throws IOException {
    if (words.size() != 1 + Run.SAMPLES) {
      throw damaged(line, "should have " + (1 + Run.SAMPLES) + " numbers, not " + words.size());
    }
    List<Long> numbers = new ArrayList<>();
    for (String word : words) {
      if (!NUMBER.matcher(word).matches()) {
        throw damaged(line, "has \"" + word + "\" where 1 to 12 digits should be");
      }
      numbers.add(Long.parseLong(word));
    }
    List<Long> stages = numbers.subList(1, numbers.size());
    if (!stages.equals(stages.stream().sorted().collect(toList()))) {
      throw damaged(line, "has a count of stages that falls");
    }
    return new Run(numbers.get(0), stages);
  }

  private static IOException damaged(int line, String problem) {
    return new IOException("line " + line + " " + problem);
  }
}
