package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.List;
import weft.processor.model.Parameter;
import weft.processor.model.Role;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Libraries;
import weft.processor.race.effects.Trace;
import weft.processor.race.effects.Trait;
import weft.processor.report.BodyMessage;
import weft.processor.report.Tag;

/** The batches of a parallel for must not write one place. */
final class BatchRule {
  private BatchRule() {}

  static List<Finding> check(Body body) {
    List<Finding> findings = new ArrayList<>();
    if (body.task.loops() && !body.task.queue().equals("main")) {
      for (Effect write : body.writes(each -> clashesWithItself(body, each))) {
        Parameter root = body.rootOf(write);
        boolean payload = root != null && root.role() == Role.WRITE;
        // Where this finding takes the place of that warning, so does its suppression.
        if (!(payload && body.task.method().suppressed().contains(Tag.SHARED_PAYLOAD.label()))
            && body.claimRace(write)) {
          String merge = root != null && payload ? root.payload().addAll() : "";
          findings.add(
              body.finding(
                  write,
                  messageFor(write, payload),
                  body.name(),
                  body.describe(write),
                  merge.isEmpty() ? "..." : merge));
        }
      }
    }
    return findings;
  }

  /** Whether a write goes wrong when several calls of its task overlap. */
  static boolean clashesWithItself(Body body, Effect write) {
    if (!isCommon(write) || hasWordsOfItsOwn(body, write)) {
      return false;
    }
    if (write.action().restructures() || write.is(Trait.UPDATES)) {
      return true;
    }
    if (write.is(Trait.DIFFERS)) {
      // A test may pick out the one batch that stores, but not if the batches also read the place.
      return !write.is(Trait.SOME_BATCHES) || isRead(body, write);
    }
    // All store the same, unless the place is a temporary that one value after another goes
    // through.
    return write.storesSeveralValues() && !write.place().isInElement() && isRead(body, write);
  }

  /** Whether several batches may have an effect on the same place. */
  private static boolean isCommon(Effect effect) {
    return !effect.is(Trait.OWN_PLACE)
        && !effect.is(Trait.CLAIMED_PLACE)
        && !effect.is(Trait.ONE_BATCH);
  }

  /** Batches of 64 indices, or of a multiple, share no word of libGDX's {@code Bits}. */
  private static boolean hasWordsOfItsOwn(Body body, Effect write) {
    return body.task.batch() > 0
        && body.task.batch() % Long.SIZE == 0
        && Traces.end(write.trace()) instanceof Trace.KnownCall call
        && call.owner().equals(Libraries.BITS);
  }

  private static boolean isRead(Body body, Effect write) {
    for (Effect read : body.effects) {
      if (read.action() == Action.READ
          && isCommon(read)
          && !read.is(Trait.SYNCHRONIZED)
          && write.place().isAmong(List.of(read.place()))) {
        return true;
      }
    }
    return false;
  }

  private static BodyMessage messageFor(Effect write, boolean payload) {
    if (Traces.takesSharedIterator(write)) {
      return BodyMessage.BATCHES_TAKE_ITERATOR;
    }
    if (write.place().isStatic()) {
      return BodyMessage.BATCHES_SHARE_STATIC;
    }
    return payload ? BodyMessage.BATCHES_SHARE_PAYLOAD : BodyMessage.BATCHES_SHARE;
  }
}
