package weft.processor.race.effects;

import org.jspecify.annotations.Nullable;
import weft.processor.race.classes.Code;

/** The calls that lead to an effect, outermost first. */
public sealed interface Trace {
  /** The line of a class file that has none. */
  int NO_LINE = 0;

  Code method();

  int line();

  /** How many calls it goes through. */
  default int length() {
    return this instanceof Call call ? 1 + call.rest().length() : 0;
  }

  /** A call of a method that was followed. */
  record Call(Code method, int line, Trace rest) implements Trace {}

  /** An instruction that reads or writes a place, which is in that method's terms. */
  record Access(Code method, int line, Place place) implements Trace {}

  /** A call that is known by its name, such as that of {@code java/util/List}'s {@code add}. */
  record KnownCall(Code method, int line, String owner, String name) implements Trace {}

  /** The rest of it, unless this is its end. */
  default @Nullable Trace next() {
    return this instanceof Call call ? call.rest() : null;
  }
}
