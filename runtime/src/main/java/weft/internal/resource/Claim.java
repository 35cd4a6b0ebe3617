package weft.internal.resource;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** One resource of one task. */
final class Claim {
  final ResourceClaims owner;
  @Nullable Object resource;
  boolean write;

  /** For a task of a plan: which of the plan's resources it is. */
  char planned;

  /**
   * The nearest holder above that has the resource, or null. The claim is then on an <em>inner</em>
   * lock, which only the tasks below that holder use.
   */
  @Nullable ResourceClaims holderAbove;

  /** Whether it conflicts with that holder's own use, and so must wait for that holder's body. */
  boolean conflictsAbove;

  /** Set while it holds its lock or waits for it. */
  @Nullable Lock lock;

  /** Its neighbours among the holders of that lock. */
  @Nullable Claim previousHolder;

  @Nullable Claim nextHolder;

  Claim(ResourceClaims owner) {
    this.owner = owner;
  }

  Object resource() {
    return requireNonNull(resource);
  }

  Lock lock() {
    return requireNonNull(lock);
  }

  /** Whether it is below a holder that does not have the resource, but declared it local. */
  boolean isLocal() {
    return holderAbove != owner.outer;
  }

  boolean conflictsWith(Claim other) {
    return write || other.write;
  }
}
