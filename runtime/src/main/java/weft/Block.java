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
  final Node[] nodes;

  /** A primitive argument, or the index of a reference. */
  final long[] words;

  final @Nullable Object[] references;

  /** Set when the lane leaves the block. */
  int referencesUsed;

  Block(FrameState frame, int nodeCount, int slots) {
    this.frame = frame;
    words = new long[slots];
    references = new Object[slots];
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
