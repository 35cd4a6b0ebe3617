package weft.processor.builds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * The sources of a game that is edited at random. The edits change what only a source says, or make
 * Gradle compile a class whose own source has not changed.
 */
final class EditedGame {
  private final Random random;
  private final List<Owner> owners =
      List.of(new Owner("Air", false), new Owner("Sea", false), new Owner("Mod", true));
  private int batch = 64;
  private int helperVersion;

  private static final class Owner {
    final String name;

    /** No class file has the names of an abstract method's parameters. */
    final boolean isAbstract;

    final List<String> parameters = new ArrayList<>(List.of("dt", "drag"));
    boolean nullable;
    boolean usesConstant = true;
    boolean usesHelper = true;

    Owner(String name, boolean isAbstract) {
      this.name = name;
      this.isAbstract = isAbstract;
    }

    String source() {
      return """
          package game;
          import weft.annotations.*;
          abstract class %1$s {
            @Task(batch = %2$s) static void move%1$s(@Index int i, @Count float[] xs) { %3$s }
            @SuppressWarnings("Weft/UnreadFuture")
            @Task static void count(@WriteFuture("%1$s") java.util.List<String> unread) {}
            @Task %4$s void slow(float %5$s, float %6$s, java.util.List<%7$s String> of%1$s) %8$s
          }
          """
          .formatted(
              name,
              usesConstant ? "Tuning.BATCH" : "8",
              usesHelper ? "Helper.help();" : "",
              isAbstract ? "abstract" : "static",
              parameters.get(0),
              parameters.get(1),
              nullable ? "@Nullable" : "",
              isAbstract ? ";" : "{}");
    }
  }

  EditedGame(long seed) {
    this.random = new Random(seed);
  }

  /** Makes one edit, and says which. */
  String edit() {
    Owner owner = owners.get(random.nextInt(owners.size()));
    switch (random.nextInt(8)) {
      case 0, 1 -> {
        return "batch = " + ++batch;
      }
      case 2 -> {
        return "helper " + ++helperVersion;
      }
      case 3, 4 -> Collections.reverse(owner.parameters);
      case 5 -> owner.parameters.set(0, "p" + random.nextInt(1000));
      case 6 -> owner.nullable = !owner.nullable;
      default -> {
        owner.usesConstant = !owner.usesConstant;
        owner.usesHelper = random.nextBoolean();
      }
    }
    return owner.source();
  }

  /** The text of each file, by its name. */
  Map<String, String> sources() {
    Map<String, String> sources = new TreeMap<>();
    for (Owner owner : owners) {
      sources.put(owner.name, owner.source());
    }
    sources.put(
        "Nullable",
        "package game; import java.lang.annotation.*;"
            + " @Target(ElementType.TYPE_USE) @interface Nullable {}");
    sources.put("Tuning", "package game; class Tuning { static final int BATCH = " + batch + "; }");
    sources.put(
        "Helper",
        "package game; class Helper { static void help() {} int v" + helperVersion + "; }");
    sources.put(
        "Game",
        "package game; @weft.annotations.TaskGraph(include = {Air.class, Sea.class, Mod.class})"
            + " class Game {}");
    return sources;
  }
}
