package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A piece of an arena that one lane fills: task records, and the arguments of those tasks. */
final class Block {
  static final int NODES = 128;

  /** Enough for a method of 255 parameters. */
  static final int SLOTS = 384;

  final FrameState frame;
  final Arena arena;
  final Node[] nodes;

  /** A primitive argument, or the index of a reference. */
  final long[] words;

  final @Nullable Object[] references;

  /** Set when the lane leaves the block. */
  int referencesUsed;

  Block(FrameState frame, int nodeCount, int slots) {
    this.frame = frame;
    arena = frame.arena;
    words = new long[slots];
    // Besides its slots, a record may keep its type, its holding and its result.
    references = new Object[slots + nodeCount * 3];
    nodes = new Node[nodeCount];
    frame.engine.nodes.fill(this);
  }

  Object reference(int index) {
    return requireNonNull(references[index]);
  }

  void clear() {
    Arrays.fill(references, 0, referencesUsed, null);
    referencesUsed = 0;
  }
}
