package weft.processor;

import java.util.Map;

/** A program that is made up at random, and what running its tasks one after another gives. */
interface RandomProgram {
  /** The text of each file, by its path. */
  Map<String, String> sources();

  /** What {@code Main.run} must return. */
  String evaluate();
}
