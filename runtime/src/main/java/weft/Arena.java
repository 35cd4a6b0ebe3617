package weft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import weft.spi.FutureType;

/** The memory of one frame: blocks of task records, a lane for each seat, and pools of futures. */
final class Arena {
  /** So many uses in a row of under a quarter of its memory, and a large arena is dropped. */
  private static final int LEAN_USES = 100;

  private static final int LARGE = 16_384;
  private static final Block[] NO_BLOCKS = {};
  private static final @Nullable Lane[] NO_LANES = {};

  final boolean pooled;
  final Quota tasks;
  final Quota futures;

  /** Whether any record has notes to clear. */
  boolean hasNotes;

  private final FrameState frame;
  private final AtomicInteger blocksTaken = new AtomicInteger();
  private final @Nullable WeakPools<FuturePool> pools;

  /** Read with no ordering: a thread that misses a lane looks again under the monitor. */
  private @Nullable Lane[] lanes = NO_LANES;

  /** The first {@link #blockCount} exist. Both change under this arena's monitor. */
  private volatile Block[] blocks = NO_BLOCKS;

  private volatile int blockCount;
  private long peak;
  private int leanUses;

  Arena(FrameState frame, boolean pooled) {
    this.frame = frame;
    this.pooled = pooled;
    tasks = new Quota(frame.engine.maxTasks);
    futures = new Quota(frame.engine.maxTasks);
    pools = pooled ? new WeakPools<>(FuturePool::new) : null;
  }

  /** Builds now what the frame might otherwise build late, when a steal happens to need it. */
  void prepare(int wantedBlocks) {
    int seats = frame.engine.seats.all().length;
    if (lanes.length < seats) {
      for (int i = 0; i < seats; i++) {
        lane(i);
      }
    }
    if (blockCount < wantedBlocks) {
      addBlocks(wantedBlocks);
    }
  }

  Lane lane(int seat) {
    @Nullable Lane[] known = lanes;
    Lane lane = seat < known.length ? known[seat] : null;
    return lane != null ? lane : addLane(seat);
  }

  /** A seat's lane, if the calling thread sits there and runs a scope; else null. */
  @Nullable Lane laneIfRuns(int seat, int scope) {
    @Nullable Lane[] known = lanes;
    Lane lane = seat < known.length ? known[seat] : null;
    if (lane != null) {
      return lane.seat.runs(scope) ? lane : null;
    }
    return frame.engine.seats.all()[seat].runs(scope) ? addLane(seat) : null;
  }

  private synchronized Lane addLane(int seat) {
    @Nullable Lane[] grown = Arrays.copyOf(lanes, Math.max(lanes.length, seat + 1));
    Lane lane = grown[seat];
    if (lane == null) {
      lane = new Lane(frame.engine.seats.all()[seat], frame);
      grown[seat] = lane;
      lanes = grown;
    }
    return lane;
  }

  Block nextBlock(int slots) {
    if (!pooled) {
      return addSmallBlock(slots);
    }
    int index = blocksTaken.getAndIncrement();
    if (index >= blockCount) {
      addBlocks(index + 1);
    }
    return blocks[index];
  }

  private synchronized void addBlocks(int count) {
    while (blockCount < count) {
      add(new Block(frame, Block.NODES, Block.SLOTS));
    }
  }

  /** Most frames that are not pooled hold one task, so their blocks start small. */
  private synchronized Block addSmallBlock(int slots) {
    int nodes = Math.min(Block.NODES, 1 << Math.min(blockCount, 16));
    Block block = new Block(frame, nodes, Math.max(slots, nodes));
    add(block);
    blocksTaken.incrementAndGet();
    return block;
  }

  private void add(Block block) {
    int count = blockCount;
    if (count == blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(2, count * 2));
    }
    blocks[count] = block;
    blockCount = count + 1;
  }

  int blocksUsed() {
    return Math.min(blocksTaken.get(), blockCount);
  }

  @SuppressWarnings("unchecked") // A pool holds only what its type built.
  <F extends TaskFuture<?>> F future(FutureType<?, F> type) {
    return pools == null ? type.construct() : (F) pools.of(type).take();
  }

  /** Visits the records that are not retired. The caller keeps the frame from being released. */
  void forEachLive(Consumer<Node> visitor) {
    int used = blocksUsed();
    for (int i = 0; i < used; i++) {
      for (Node node : blocks[i].nodes) {
        if (node.word >= 0) {
          visitor.accept(node);
        }
      }
    }
  }

  void forEachFuture(Consumer<FutureState> visitor) {
    if (pools != null) {
      pools.copy().forEach(pool -> pool.forEach(visitor));
    }
  }

  List<Node> live() {
    List<Node> live = new ArrayList<>();
    forEachLive(live::add);
    return live;
  }

  /** Lets go of all that is the user's. Returns what a payload's reset threw, or null. */
  @Nullable TaskFailedException clear() {
    for (Lane lane : lanes) {
      if (lane != null) {
        lane.reset();
      }
    }
    int used = blocksUsed();
    for (int i = 0; i < used; i++) {
      if (hasNotes || !pooled) {
        clearNotes(blocks[i]);
      }
      blocks[i].clear();
    }
    hasNotes = false;
    blocksTaken.set(0);
    tasks.reset();
    long size = (long) used * Block.NODES + futures.reset();
    // Blocks that were prepared after another arena's huge frame count too.
    peak = Math.max(peak, Math.max(size, (long) blockCount * Block.NODES));
    leanUses = peak > LARGE && size * 4 < peak ? leanUses + 1 : 0;
    TaskFailedException first = null;
    for (int i = 0; pools != null && i < pools.count(); i++) {
      FuturePool pool = pools.at(i);
      TaskFailedException thrown = pool == null ? null : pool.reset();
      first = first == null ? thrown : first;
    }
    return first;
  }

  private void clearNotes(Block block) {
    for (Node node : block.nodes) {
      Notes notes = node.notes;
      if (pooled) {
        node.notes = null;
      } else if (notes != null) {
        // The handle may be kept, and still tells its name and how it ended.
        notes.pausable = null;
        notes.watchers = null;
        notes.lineage = null;
      }
    }
  }

  boolean isOversized() {
    return leanUses >= LEAN_USES;
  }

  /** Gives up the numbers of its records, and its pools. */
  synchronized void discard() {
    for (int i = 0; i < blockCount; i++) {
      frame.engine.nodes.remove(blocks[i]);
    }
    blockCount = 0;
    blocks = NO_BLOCKS;
    lanes = NO_LANES;
    if (pools != null) {
      pools.discard();
    }
  }
}
