package weft.internal.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.TaskFailedException;
import weft.TaskFuture;
import weft.internal.sync.Quota;
import weft.internal.util.Payloads;
import weft.internal.util.WeakPools;
import weft.spi.FutureType;
import weft.spi.PayloadType;

/** The memory of one frame: blocks of task records, an allocator for each thread, and pools. */
public final class Arena {
  private static final Block[] NO_BLOCKS = {};
  private static final @Nullable LocalAllocator[] NO_ALLOCATORS = {};

  public final Quota taskQuota;
  public final Quota futureQuota;

  /** Null for a frame that is used once, whose futures may be kept for any time. */
  final @Nullable WeakPools<FramePool> pools;

  /** Whether any record has something to clear. */
  public boolean hasRareState;

  private final FrameState frame;
  private final AtomicInteger blocksTaken = new AtomicInteger();

  /** By the index of a thread, which reads its own with no ordering. */
  private @Nullable LocalAllocator[] allocators = NO_ALLOCATORS;

  /** The first {@link #blockCount} exist. Both change under this arena's monitor. */
  private volatile Block[] blocks = NO_BLOCKS;

  private volatile int blockCount;

  /** How many records and futures its last use took, and the most that it has room for. */
  int lastSize;

  int capacity;

  Arena(FrameState frame, int limit, @Nullable WeakPools<FramePool> pools) {
    this.frame = frame;
    this.pools = pools;
    taskQuota = new Quota(limit);
    futureQuota = new Quota(limit);
  }

  public boolean isPooled() {
    return pools != null;
  }

  /** Builds now the blocks that the frame might otherwise build late, after a chance steal. */
  void prepare(int wantedBlocks) {
    if (blockCount < wantedBlocks) {
      addBlocks(wantedBlocks);
    }
  }

  public LocalAllocator allocator(int thread) {
    @Nullable LocalAllocator[] known = allocators;
    LocalAllocator allocator = thread < known.length ? known[thread] : null;
    return allocator != null ? allocator : addAllocator(thread);
  }

  private synchronized LocalAllocator addAllocator(int thread) {
    @Nullable LocalAllocator[] grown =
        Arrays.copyOf(allocators, Math.max(allocators.length, thread + 1));
    LocalAllocator allocator = grown[thread];
    if (allocator == null) {
      allocator = new LocalAllocator(this);
      grown[thread] = allocator;
      allocators = grown;
    }
    return allocator;
  }

  Block nextBlock(int words) {
    if (pools == null) {
      return addSmallBlock(words);
    }
    int index = blocksTaken.getAndIncrement();
    if (index >= blockCount) {
      addBlocks(index + 1);
    }
    blocks[index].ensureWords(words);
    return blocks[index];
  }

  private synchronized void addBlocks(int count) {
    while (blockCount < count) {
      add(Block.RECORDS, Block.WORDS);
    }
  }

  /** Most frames that are not pooled hold one task, so their blocks start small. */
  private synchronized Block addSmallBlock(int words) {
    int records = Math.min(Block.RECORDS, 1 << Math.min(blockCount, 16));
    Block block = add(records, Math.max(words, records));
    blocksTaken.incrementAndGet();
    return block;
  }

  private Block add(int records, int words) {
    int count = blockCount;
    if (count == blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(2, count * 2));
    }
    Block block = new Block(frame, records, words);
    blocks[count] = block;
    blockCount = count + 1;
    return block;
  }

  int blocksUsed() {
    return Math.min(blocksTaken.get(), blockCount);
  }

  @SuppressWarnings("unchecked") // A pool holds only what its type built.
  public <F extends TaskFuture<?>> F future(FutureType<?, F> type) {
    return pools == null ? type.construct() : (F) pools.of(type).take();
  }

  /** An object that is reset and taken back when the frame is released. */
  @SuppressWarnings("unchecked") // Likewise.
  public <T> T take(PayloadType<T> type) {
    return (T) (pools == null ? Payloads.construct(type) : pools.of(type).take());
  }

  /** Visits the records that are live. The caller keeps the frame from being released. */
  public void forEachLive(Consumer<Task> visitor) {
    int used = blocksUsed();
    for (int i = 0; i < used; i++) {
      for (Task task : blocks[i].records) {
        if (task.isLive()) {
          visitor.accept(task);
        }
      }
    }
  }

  public List<Task> live() {
    List<Task> live = new ArrayList<>();
    forEachLive(live::add);
    return live;
  }

  public void forEachFuture(Consumer<FutureState> visitor) {
    if (pools != null) {
      pools.forEach(pool -> pool.forEachFuture(visitor));
    }
  }

  /** Lets go of all that is the user's. Returns what a payload's reset threw, or null. */
  public @Nullable TaskFailedException clear() {
    for (LocalAllocator allocator : allocators) {
      if (allocator != null) {
        allocator.leaveBlock();
      }
    }
    int used = blocksUsed();
    for (int i = 0; i < used; i++) {
      for (int j = 0; hasRareState && j < blocks[i].records.length; j++) {
        blocks[i].records[j].clearRareState(pools == null);
      }
      blocks[i].clear();
    }
    frame.root.clearRareState(pools == null);
    hasRareState = false;
    blocksTaken.set(0);
    taskQuota.reset();
    int futures = (int) futureQuota.reset();
    lastSize = used * Block.RECORDS + futures;
    capacity = Math.max(capacity, blockCount * Block.RECORDS + futures);
    TaskFailedException first = null;
    for (int i = 0; pools != null && i < pools.count(); i++) {
      FramePool pool = pools.at(i);
      TaskFailedException thrown = pool == null ? null : pool.reset(frame.config.checks());
      first = first == null ? thrown : first;
    }
    return first;
  }

  /** Gives up its records and their numbers. Its pools may go on to another arena. */
  synchronized void discardRecords() {
    for (int i = 0; i < blockCount; i++) {
      frame.tasks.remove(blocks[i]);
    }
    frame.tasks.remove(frame.root.block);
    blockCount = 0;
    blocks = NO_BLOCKS;
    allocators = NO_ALLOCATORS;
  }
}
