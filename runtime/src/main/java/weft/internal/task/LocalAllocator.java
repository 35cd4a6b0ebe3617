package weft.internal.task;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import weft.internal.sync.Quota;
import weft.internal.util.Padded;
import weft.spi.TaskType;

/**
 * One thread's place in one arena. It hands out task records and stores their arguments, one block
 * after another, with no atomic.
 */
public final class LocalAllocator extends Padded {
  private static final Task[] NO_RECORDS = {};

  /** Reference 0 stays null, so that a slot of zeros reads as a null argument. */
  private static final int FIRST_REFERENCE = 1;

  /** This thread's part of the frame's limits. */
  public final Quota.Share taskQuota;

  public final Quota.Share futureQuota;

  private final Arena arena;

  /** The block being filled, and its arrays. */
  private @Nullable Block block;

  private Task[] records = NO_RECORDS;
  private int words;
  private @Nullable Object[] references = new Object[FIRST_REFERENCE];

  /** The next free record, word and reference. */
  private int record;

  private int word;
  private int reference = FIRST_REFERENCE;

  /** Of the last record: how many slots are filled, and where its references begin. */
  private int filled;

  private int referencesBefore;

  /**
   * Where the last type and the last three arguments went. A repeat is not stored again, which
   * spares it the collector's write barrier.
   */
  private int recentType;

  private int recent0;
  private int recent1;
  private int recent2;

  LocalAllocator(Arena arena) {
    this.arena = arena;
    taskQuota = arena.taskQuota.newShare();
    futureQuota = arena.futureQuota.newShare();
  }

  /** Takes a record with no type, and no slots but its own. */
  public Task takeHidden() {
    Task taken = take(0, false);
    taken.planned = false;
    taken.typeAt = 0;
    return taken;
  }

  /** Takes a record for a task of a type, with so many slots. */
  public Task take(TaskType type, int slots) {
    Task taken = take(Math.max(0, slots - Task.OWN_SLOTS), (type.traits() & Flags.LOOP) != 0);
    taken.planned = false;
    taken.typeAt = keepType(type);
    return taken;
  }

  /** Takes a record and fills its own two slots, each with a reference or, for null, with bits. */
  public Task takeSmall(
      TaskType type,
      @Nullable Object first,
      long firstBits,
      @Nullable Object second,
      long secondBits) {
    if (record >= records.length || !hasReferences(0)) {
      nextBlock(0);
    }
    Task taken = records[record++];
    taken.planned = false;
    taken.typeAt = keepType(type);
    taken.slot0 = first == null ? firstBits : keep(first);
    taken.slot1 = second == null ? secondBits : keep(second);
    return taken;
  }

  /** Takes a record for one task of a plan. */
  public Task takePlanned(PlanValues plan, int index, boolean loop) {
    Task taken = take(0, loop);
    taken.planned = true;
    taken.typeAt = keepType(plan);
    taken.slot0 = index;
    return taken;
  }

  private Task take(int furtherSlots, boolean loop) {
    int needed = loop ? furtherSlots + 1 : furtherSlots;
    if (record >= records.length || word + needed > words || !hasReferences(furtherSlots)) {
      nextBlock(needed);
    }
    Task taken = records[record++];
    referencesBefore = reference;
    filled = 0;
    word += needed;
    taken.wordsAt = (char) (word - furtherSlots);
    return taken;
  }

  /** Any slot may be a reference, and a record has its type and its extras too. */
  private boolean hasReferences(int furtherSlots) {
    return reference + furtherSlots + Block.REFERENCES_A_RECORD <= references.length;
  }

  private char keepType(Object type) {
    if (references[recentType] != type) {
      recentType = append(type);
    }
    return (char) recentType;
  }

  /** The record that was taken last, which the methods below fill. */
  public Task last() {
    return records[record - 1];
  }

  /** The slot that is filled next. */
  public int nextSlot() {
    return filled;
  }

  public void put(long value) {
    last().setLongAt(filled++, value);
  }

  public void putReference(@Nullable Object value) {
    put(keep(value));
  }

  /** Gives the next slot a place of its own, for {@link Task#setReference} to fill later. */
  public void putUnshared() {
    put(reference++);
  }

  private int keep(@Nullable Object value) {
    @Nullable Object[] kept = references;
    if (kept[recent0] == value) {
      return recent0;
    } else if (kept[recent1] == value) {
      return recent1;
    } else if (kept[recent2] == value) {
      return recent2;
    }
    recent2 = recent1;
    recent1 = recent0;
    recent0 = append(value);
    return recent0;
  }

  private int append(@Nullable Object value) {
    references[reference] = value;
    return reference++;
  }

  /** Makes room for the extras of the last record. */
  public void addExtras() {
    last().extrasAt = (char) reference;
    reference += Task.EXTRAS;
  }

  /** Gives back the last record and its references, for a push that was refused. */
  public void giveBack() {
    Arrays.fill(references, referencesBefore, reference, null);
    reference = referencesBefore;
    record--;
    forgetRecent();
  }

  void leaveBlock() {
    if (block != null) {
      block.referencesUsed = reference;
      block = null;
      records = NO_RECORDS;
      record = 0;
      word = 0;
      reference = FIRST_REFERENCE;
      forgetRecent();
    }
  }

  private void forgetRecent() {
    recentType = 0;
    recent0 = 0;
    recent1 = 0;
    recent2 = 0;
  }

  private void nextBlock(int neededWords) {
    Block next = arena.nextBlock(neededWords);
    leaveBlock();
    block = next;
    records = next.records;
    words = next.words.length;
    references = next.references;
    // Another core may have had these cache lines last. They arrive together if they are asked for
    // together, and one by one if each push asks for its own.
    for (Task each : records) {
      each.pushed = 0;
      each.slot0 = 0;
    }
  }
}
