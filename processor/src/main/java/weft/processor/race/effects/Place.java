package weft.processor.race.effects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import weft.processor.race.classes.Field;

/**
 * A root and some steps from it, such as {@code player.position.x}. It stands both for that
 * variable and for what is in it. There is one object for each, so they are compared by identity.
 */
public final class Place {
  private static final int MOST_STEPS = 10;

  private enum Start {
    PARAMETER,
    /** The static fields, as if they were those of one object. */
    STATICS,
    /** An object that the method makes. The {@link Heap} has its contents, so it has no steps. */
    FRESH,
    UNKNOWN
  }

  /** Anything at all. */
  static final Place UNKNOWN = new Place(Start.UNKNOWN, -1, null, null);

  private final Start start;
  private final int parameter;
  private final @Nullable Place parent;
  private final @Nullable Step step;
  private final int depth;
  private final Place root;
  private @Nullable Map<Step, Place> children;

  private Place(Start start, int parameter, @Nullable Place parent, @Nullable Step step) {
    this.start = start;
    this.parameter = parameter;
    this.parent = parent;
    this.step = step;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.root = parent == null || (start == Start.STATICS && depth == 1) ? this : parent.root;
  }

  static Place newParameter(int index) {
    return new Place(Start.PARAMETER, index, null, null);
  }

  static Place newStatics() {
    return new Place(Start.STATICS, -1, null, null);
  }

  static Place newFresh() {
    return new Place(Start.FRESH, -1, null, null);
  }

  /**
   * The place one step on. In a linked structure, {@code a.next.next} is taken for {@code a.next}.
   */
  Place then(Step next) {
    if (!isShared() || depth == MOST_STEPS) {
      return UNKNOWN;
    }
    if (children == null) {
      children = new HashMap<>();
    }
    Place child = children.get(next);
    if (child == null) {
      Place earlier = earlierVisit(next);
      child = earlier == null ? new Place(start, parameter, this, next) : earlier;
      children.put(next, child);
    }
    return child;
  }

  private @Nullable Place earlierVisit(Step next) {
    Field field = next.field();
    // The field of a generic container comes twice in a list of lists, which is no cycle.
    if (field == null || field.type().getDescriptor().endsWith("Ljava/lang/Object;")) {
      return null;
    }
    Place at = this;
    while (at != null && !next.equals(at.step)) {
      at = at.parent;
    }
    return at;
  }

  /** Whether it starts from a parameter or a static field. */
  boolean isShared() {
    return start == Start.PARAMETER || start == Start.STATICS;
  }

  boolean isFresh() {
    return start == Start.FRESH;
  }

  public boolean isStatic() {
    return start == Start.STATICS;
  }

  /** The index of the parameter that it starts from, where a receiver is the first; or -1. */
  public int parameter() {
    return parameter;
  }

  /** The parameter or the static field that it starts from. */
  public Place root() {
    return root;
  }

  @Nullable Place parent() {
    return parent;
  }

  /** The last step, of a place that has one. */
  public Step step() {
    return Objects.requireNonNull(step);
  }

  /** The field that the last step goes through, if it goes through one. */
  public @Nullable Field field() {
    return step == null ? null : step.field();
  }

  /** All its steps. The first of a static place is the static field. */
  public List<Step> steps() {
    List<Step> steps = parent == null ? new ArrayList<>() : parent.steps();
    if (step != null) {
      steps.add(step);
    }
    return steps;
  }

  /** Its steps with no constant index, which are equal for all places that it overlaps. */
  public List<Step> generalSteps() {
    List<Step> steps = steps();
    steps.replaceAll(Step::general);
    return steps;
  }

  /** Whether any step is to an element. */
  public boolean isInElement() {
    return parent != null && (step().isElement() || parent.isInElement());
  }

  /** Whether the two may be one variable, given that they start from one object. */
  public boolean overlaps(Place other) {
    if (parent == null || other.parent == null) {
      return depth == other.depth;
    }
    return depth == other.depth && step().mayBe(other.step()) && parent.overlaps(other.parent);
  }

  /** Whether any of some places may be this variable. */
  public boolean isAmong(List<Place> places) {
    for (Place other : places) {
      if (root == other.root && overlaps(other)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is another place, or is reached through that. */
  boolean isWithin(Place other) {
    return (root == other.root && overlaps(other)) || (parent != null && parent.isWithin(other));
  }
}
