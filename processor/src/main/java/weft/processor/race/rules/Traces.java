package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import weft.processor.race.classes.ClassFile;
import weft.processor.race.classes.Code;
import weft.processor.race.classes.Field;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Place;
import weft.processor.race.effects.Step;
import weft.processor.race.effects.Trace;

/** Puts places, and the calls that lead to them, into words. */
final class Traces {
  /** Of a longer chain, the first calls and the last are shown. */
  private static final int MOST_CALLS = 4;

  /** The fields in which libGDX's collections keep their iterators. */
  private static final Pattern ITERATOR = Pattern.compile("(iterator|entries|keys|values)[12]");

  private Traces() {}

  /** The line of the task's own body that an effect comes from, which may be in a lambda. */
  static int lineInTask(Trace trace) {
    return lastInTask(trace).line();
  }

  private static Trace lastInTask(Trace trace) {
    Code task = trace.method();
    Trace last = trace;
    for (Trace at = trace; at != null; at = at.next()) {
      if (at.method().owner() == task.owner()
          && at.method().name().startsWith("lambda$" + task.name() + "$")) {
        last = at;
      }
    }
    return last;
  }

  /** The last part of a trace. */
  static Trace end(Trace trace) {
    return trace instanceof Trace.Call call ? end(call.rest()) : trace;
  }

  /** Whether a write is to one of the iterators that a libGDX collection hands to all loops. */
  static boolean takesSharedIterator(Effect write) {
    List<Step> steps = write.place().steps();
    Field holder = steps.size() < 2 ? null : steps.get(steps.size() - 2).field();
    return holder != null
        && holder.owner().startsWith("com/badlogic/gdx/utils/")
        && ITERATOR.matcher(holder.name()).matches();
  }

  /** As in {@code player.position.x} or {@code Vector3.tmpMat.val[]}. */
  static String describe(Place place, String parameterName) {
    StringBuilder text = new StringBuilder(place.isStatic() ? "" : parameterName);
    for (Step step : place.steps()) {
      Field field = step.field();
      if (field != null) {
        text.append(text.isEmpty() ? ClassFile.simpleName(field.owner()) : "").append('.');
      }
      text.append(step.text());
    }
    return text.toString();
  }

  /** As in {@code aim calls Vector2.sub, which writes this.x (Vector2.java:127).} */
  static String explain(String task, Effect effect) {
    Trace start = lastInTask(effect.trace());
    List<String> calls = new ArrayList<>();
    for (Trace at = start.next(); at != null; at = at.next()) {
      // Bridges and the like are not in the source, and one overload that calls another is no news.
      String name = nameOf(at.method());
      if ((at.method().isLambda() || !at.method().is(Opcodes.ACC_SYNTHETIC))
          && !calls.contains(name)) {
        calls.add(name);
      }
    }
    Trace end = end(start);
    if (calls.isEmpty()) {
      return end instanceof Trace.KnownCall call ? task + " calls " + nameOf(call) + "." : "";
    }
    String chain =
        calls.size() <= MOST_CALLS
            ? String.join(", which calls ", calls)
            : calls.get(0)
                + ", which calls "
                + calls.get(1)
                + ", which leads to "
                + calls.get(calls.size() - 1);
    return task + " calls " + chain + ", which " + act(end, effect.action()) + position(end) + ".";
  }

  private static String act(Trace end, Action action) {
    if (end instanceof Trace.KnownCall call) {
      return "calls " + nameOf(call);
    }
    Place place = ((Trace.Access) end).place();
    String name = place.isStatic() ? "" : end.method().parameterName(place.parameter());
    return (action == Action.READ ? "reads " : "writes ")
        + (name == null ? "to an argument" : describe(place, name));
  }

  private static String position(Trace at) {
    String file = at.method().sourceFile();
    return file == null || at.line() == Trace.NO_LINE ? "" : " (" + file + ":" + at.line() + ")";
  }

  private static String nameOf(Code method) {
    String owner = ClassFile.simpleName(method.owner().name());
    if (method.isLambda()) {
      return "a lambda in " + owner;
    }
    return method.isInitializer() ? "new " + owner : owner + "." + method.name();
  }

  static String nameOf(Trace.KnownCall call) {
    return ClassFile.simpleName(call.owner()) + "." + call.name();
  }
}
