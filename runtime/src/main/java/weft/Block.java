package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A piece of an arena that one lane fills: task records, and the arguments of those tasks. */
final class Block {
  static final int NODES = 128;

  /** Enough for a method of 255 parameters. */
  static final int SLOTS = 272;

  final FrameState frame;
  final Arena arena;
  final Node[] nodes;

  /** The slots that do not fit into their records: a primitive, or the index of a reference. */
  final long[] words;

  final @Nullable Object[] references;

  /** Set when the lane leaves the block. */
  int referencesUsed;

  /** The lane that fills it, or did last. */
  @Nullable Lane lane;

  Block(FrameState frame, int nodeCount, int slots) {
    this.frame = frame;
    arena = frame.arena;
    words = new long[slots];
    // Any slot may be a reference, and a record has its type and its extras too.
    references = new Object[1 + slots + nodeCount * (Node.OWN_SLOTS + 1 + Node.EXTRAS)];
    nodes = new Node[nodeCount];
    frame.engine.nodes.fill(this);
  }

  @SuppressWarnings("NullAway") // Set before any record is taken.
  Lane lane() {
    return lane;
  }

  Object reference(int index) {
    return requireNonNull(references[index]);
  }

  void clear() {
    Arrays.fill(references, 0, referencesUsed, null);
    referencesUsed = 0;
  }
}
