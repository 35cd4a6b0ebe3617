package weft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.spi.TaskType;

/** Writes task records and their arguments into an arena, one block after another. */
abstract class Cursor extends Padded {
  private static final Node[] NO_NODES = {};

  private final Arena arena;

  /** The block being filled, and its arrays. */
  private @Nullable Block block;

  private Node[] nodes = NO_NODES;
  private long[] words = {};
  private @Nullable Object[] references = {};

  /** The next free record, word and reference. */
  private int node;

  private int word;
  private int reference;

  /** The last record's next slot, and how many references there were before it. */
  private int slot;

  private int referencesBefore;

  /**
   * Where the last type and the last three arguments went. A repeat is not stored again, which
   * spares it the collector's write barrier.
   */
  private int recentType;

  private int recent0;
  private int recent1;
  private int recent2;

  Cursor(Arena arena) {
    this.arena = arena;
  }

  /** Takes a record with so many slots. */
  final Node take(int slots) {
    if (node >= nodes.length || word + slots > words.length) {
      nextBlock(slots);
    }
    int first = word;
    Node taken = nodes[node++];
    referencesBefore = reference;
    slot = first;
    word = first + slots;
    taken.at = (short) first;
    return taken;
  }

  /** Takes a record for a task of a type. */
  final Node take(TaskType type, int slots) {
    Node taken = take(slots);
    if (references[recentType] != type) {
      recentType = append(type);
    }
    taken.typeAt = (short) recentType;
    return taken;
  }

  final Node last() {
    return nodes[node - 1];
  }

  /** Fills the last record's next slot. */
  final void put(long value) {
    words[slot++] = value;
  }

  final void putReference(@Nullable Object value) {
    put(references[recent0] == value && value != null ? recent0 : find(value));
  }

  private int find(@Nullable Object value) {
    if (value != null && references[recent1] == value) {
      return recent1;
    }
    if (value != null && references[recent2] == value) {
      return recent2;
    }
    recent2 = recent1;
    recent1 = recent0;
    recent0 = append(value);
    return recent0;
  }

  /** Stores a reference of the last record in a place of its own. */
  final short append(@Nullable Object value) {
    references[reference] = value;
    return (short) reference++;
  }

  /** Undoes the taking of the last record. */
  final void giveBack() {
    Arrays.fill(references, referencesBefore, reference, null);
    reference = referencesBefore;
    word = nodes[--node].at;
  }

  final void leaveBlock() {
    if (block != null) {
      block.referencesUsed = reference;
    }
    block = null;
    nodes = NO_NODES;
    node = 0;
    word = 0;
    reference = 0;
    recentType = 0;
    recent0 = 0;
    recent1 = 0;
    recent2 = 0;
  }

  private void nextBlock(int slots) {
    Block next = arena.nextBlock(slots);
    leaveBlock();
    block = next;
    nodes = next.nodes;
    words = next.words;
    references = next.references;
    // Another core may have had these lines last. Asked for together, they arrive together.
    for (Node record : next.nodes) {
      record.next = 0;
    }
  }
}
