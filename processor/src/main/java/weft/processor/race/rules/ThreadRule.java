package weft.processor.race.rules;

import java.util.List;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Trace;
import weft.processor.race.effects.Trait;
import weft.processor.report.BodyMessage;

/** A task that may run on any thread must not call OpenGL or GLFW. */
final class ThreadRule {
  private ThreadRule() {}

  static List<Finding> check(Body body) {
    List<Effect> calls =
        body.select(
            effect ->
                effect.action() == Action.GRAPHICS
                    && !effect.is(Trait.SYNCHRONIZED)
                    && !effect.is(Trait.LAZY)
                    && !effect.is(Trait.THREAD_SUPPRESSED));
    if (calls.isEmpty() || !body.isOnParallelQueue() || body.switchesQueue()) {
      return List.of();
    }
    Effect first = calls.get(0);
    boolean glfw =
        Traces.end(first.trace()) instanceof Trace.KnownCall call && call.name().startsWith("glfw");
    return List.of(
        body.finding(first, BodyMessage.GRAPHICS_OFF_MAIN, body.name(), glfw ? "GLFW" : "OpenGL"));
  }
}
