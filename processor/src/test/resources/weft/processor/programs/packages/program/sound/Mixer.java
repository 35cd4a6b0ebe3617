package sound;

/** The graph names it only in a comment, which must not leave an unused import. */
public class Mixer {
  @weft.annotations.Task public static void mix() {}
}
