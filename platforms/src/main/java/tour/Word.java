package tour;

import java.util.List;
import java.util.Locale;
import weft.load.Asset;
import weft.load.Load;

/** An asset: a word in capitals, after those that it depends on. */
record Word(String name, List<Word> dependencies) implements Asset<String, String> {
  @Override
  public String prepare(Load load) {
    StringBuilder text = new StringBuilder();
    for (Word before : dependencies) {
      text.append(load.get(before)).append(' ');
    }
    return text.append(name).toString();
  }

  @Override
  public String create(String prepared) {
    return prepared.toUpperCase(Locale.ROOT);
  }
}
