package weft.internal.task;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A piece of an arena that one thread fills: task records, and the arguments of those tasks. */
public final class Block {
  static final int RECORDS = 128;

  /** Enough for a method of 255 parameters. A graph may need more, and gets it. */
  static final int WORDS = 272;

  /** The most that a record takes besides its further slots: its own, its type and its extras. */
  static final int REFERENCES_A_RECORD = Task.OWN_SLOTS + 1 + Task.EXTRAS;

  public final FrameState frame;
  final Task[] records;

  /** The slots that do not fit into their records: a primitive, or the place of a reference. */
  long[] words;

  @Nullable Object[] references;

  /** Set when its thread leaves the block. */
  int referencesUsed;

  Block(FrameState frame, int recordCount, int wordCount) {
    this.frame = frame;
    records = new Task[recordCount];
    words = new long[wordCount];
    references = new Object[referencesFor(wordCount)];
    frame.tasks.fill(this);
  }

  /** Enough for any one record. Most take few, and a block whose references run out is left. */
  private int referencesFor(int wordCount) {
    return 1 + wordCount + REFERENCES_A_RECORD + records.length * 2;
  }

  /** Only while it is empty. */
  void ensureWords(int count) {
    if (words.length < count) {
      references = new Object[referencesFor(count)];
      words = new long[count];
    }
  }

  @SuppressWarnings("NullAway") // Its callers know the place to be filled.
  Object reference(int index) {
    return references[index];
  }

  void clear() {
    Arrays.fill(references, 0, referencesUsed, null);
    referencesUsed = 0;
  }
}
