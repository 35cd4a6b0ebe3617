package weft;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.spi.TaskType;

/** Writes task records and their arguments into an arena, one block after another. */
abstract class Cursor extends Padded {
  private static final Node[] NO_NODES = {};

  /** Reference 0 stays null, so that a slot of zeros reads as a null argument. */
  private static final int FIRST_REFERENCE = 1;

  /** The place of a reference that has not been stored lately. */
  static final int UNKNOWN = -1;

  private final Arena arena;

  /** The block being filled, its arrays, and how many words it has. */
  private @Nullable Block block;

  private Node[] nodes = NO_NODES;
  private int words;
  private @Nullable Object[] references = new Object[FIRST_REFERENCE];

  /** The next free record, word and reference. */
  private int node;

  private int word;
  private int reference = FIRST_REFERENCE;

  /** How many references there were before the last record. */
  private int referencesBefore;

  /**
   * Where the last type and the last three arguments went. A repeat is not stored again, which
   * spares it the collector's write barrier. An argument that may be a dependency is never here.
   */
  private int recentType;

  private int recent0;
  private int recent1;
  private int recent2;

  Cursor(Arena arena) {
    this.arena = arena;
  }

  /** Called when it has begun to fill a block. */
  abstract void enter(Block next);

  /** Takes a record with so many slots. */
  final Node take(int slots) {
    int more = slots - Node.OWN_SLOTS;
    if (node >= nodes.length || (more > 0 && word + more > words)) {
      nextBlock(more);
    }
    Node taken = nodes[node++];
    referencesBefore = reference;
    taken.filled = 0;
    taken.at = (short) word;
    if (more > 0) {
      word += more;
    }
    return taken;
  }

  /** Takes a record for a task of a type. */
  final Node take(TaskType type, int slots) {
    Node taken = take(slots);
    taken.typeAt = (short) keepType(type);
    return taken;
  }

  private int keepType(TaskType type) {
    if (references[recentType] != type) {
      recentType = append(type);
    }
    return recentType;
  }

  /** Keeps a plain argument of the last record. Returns its place in the block's references. */
  final int keep(@Nullable Object value) {
    int place = find(value);
    return place != UNKNOWN ? place : appendRecent(value);
  }

  private int appendRecent(@Nullable Object value) {
    recent2 = recent1;
    recent1 = recent0;
    recent0 = append(value);
    return recent0;
  }

  /** The place of a recent argument, or {@link #UNKNOWN}. */
  final int find(@Nullable Object value) {
    @Nullable Object[] kept = references;
    return kept[recent0] == value
        ? recent0
        : kept[recent1] == value ? recent1 : kept[recent2] == value ? recent2 : UNKNOWN;
  }

  final boolean isFull() {
    return node >= nodes.length;
  }

  /** Takes a record for good, for a task that needs no further slots. It must not be full. */
  final Node takeSmall(TaskType type) {
    int typeAt = keepType(type);
    Node taken = nodes[node++];
    taken.typeAt = (short) typeAt;
    return taken;
  }

  /** Stores a reference of the last record in a place of its own. */
  final short append(@Nullable Object value) {
    references[reference] = value;
    return (short) reference++;
  }

  /** Makes room for the extras of the last record. */
  final void addExtras(Node last) {
    last.extrasAt = (short) reference;
    reference += Node.EXTRAS;
  }

  /** Undoes the taking of the last record. */
  final void giveBack() {
    Arrays.fill(references, referencesBefore, reference, null);
    reference = referencesBefore;
    word = nodes[--node].at;
    forgetRecent();
  }

  final void leaveBlock() {
    if (block != null) {
      block.referencesUsed = reference;
    }
    block = null;
    nodes = NO_NODES;
    node = 0;
    word = 0;
    reference = FIRST_REFERENCE;
    forgetRecent();
  }

  private void forgetRecent() {
    recentType = 0;
    recent0 = 0;
    recent1 = 0;
    recent2 = 0;
  }

  private void nextBlock(int slots) {
    Block next = arena.nextBlock(slots);
    leaveBlock();
    block = next;
    enter(next);
    nodes = next.nodes;
    words = next.words.length;
    references = next.references;
    // Node.open relies on this. It is here and not at each push because another core may have had
    // these cache lines last, and they arrive together if they are asked for together.
    for (Node record : next.nodes) {
      record.pushed = 0;
    }
  }
}
