package weft;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One seat's place in one arena. A push touches nothing that another thread writes. */
final class Lane extends Padded {
  /** Stand for slots in {@link #store}. */
  static final int TYPE = -1;

  static final int HOLDING = -2;

  final Seat seat;
  final FrameState frame;
  final Quota.Share tasks;
  final Quota.Share futures;
  final Drafts drafts;

  private @Nullable Block block;

  /** The next free record, word and reference of the block, and where each ends. */
  private int node;

  private int word;
  private int reference;
  private int nodeLimit;
  private int slotLimit;

  /** Where the references of the last push went, by slot: a repeat is not stored again. */
  private final short[] recent = new short[8];

  Lane(Seat seat, FrameState frame) {
    this.seat = seat;
    this.frame = frame;
    tasks = frame.arena.tasks.newShare();
    futures = frame.arena.futures.newShare();
    drafts = new Drafts(this);
  }

  /**
   * Takes a record with so many words, and room for as many references and three more: type,
   * holding and result.
   */
  @SuppressWarnings("NullAway") // A lane with no block has no room.
  Node take(int words) {
    if (node == nodeLimit || Math.max(word, reference + 3) + words > slotLimit) {
      nextBlock(words + 3);
    }
    Node taken = block.nodes[node++];
    taken.at = (short) word;
    word += words;
    return taken;
  }

  /** Stores a reference of the last record taken, unless the last push had it in that slot. */
  short store(Block current, int slot, @Nullable Object value) {
    short last = recent[slot & 7];
    if (last < reference && current.references[last] == value) {
      return last;
    }
    short index = append(current, value);
    recent[slot & 7] = index;
    return index;
  }

  /** Stores a reference of the last record taken in a place of its own. */
  short append(Block current, @Nullable Object value) {
    current.references[reference] = value;
    return (short) reference++;
  }

  int referenceCount() {
    return reference;
  }

  /** Undoes the last {@link #take}, and the stores since there were so many references. */
  void giveBack(Node last, int references) {
    Arrays.fill(requireNonNull(block).references, references, reference, null);
    reference = references;
    word = last.at;
    node--;
  }

  void reset() {
    leaveBlock();
    block = null;
    nodeLimit = 0;
    drafts.reset();
  }

  private void nextBlock(int slots) {
    Block next = frame.arena.nextBlock(slots);
    leaveBlock();
    block = next;
    nodeLimit = next.nodes.length;
    slotLimit = next.words.length;
  }

  private void leaveBlock() {
    if (block != null) {
      block.referencesUsed = reference;
    }
    node = 0;
    word = 0;
    reference = 0;
  }
}
