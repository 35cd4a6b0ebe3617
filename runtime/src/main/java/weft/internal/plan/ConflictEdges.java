package weft.internal.plan;

import java.util.Arrays;
import weft.internal.util.IntList;

/**
 * The edges that resources put between the tasks of a plan, less those that others imply. They are
 * derived anew only when the resources of a task change: when a condition does, or which parameters
 * are one object. That makes no garbage, and takes about as long as pushing the tasks by hand.
 */
final class ConflictEdges {
  private static final int NONE = -1;

  /** An edge is dropped if a path through the last so many words of tasks implies it. */
  private static final int WINDOW = 4;

  /** For each task in turn: the earlier tasks that it follows, and over which resource. */
  final IntList earlier = new IntList(16);

  final IntList over = new IntList(16);

  /** For each task in turn: the resources whose users outside the plan it follows, and how. */
  final IntList entries = new IntList(16);

  final IntList entryWrites = new IntList(16);

  /** Where each task's part of those lists ends. */
  final int[] earlierEnd;

  final int[] entriesEnd;

  /** For each resource: its last writer, or -1; and its first use as a reader since, or -1. */
  int[] lastWriter = {};

  int[] firstReader = {};

  /** For each use as a reader: its task, and the resource's next such use, or -1. */
  final IntList readerTask = new IntList(16);

  final IntList nextReader = new IntList(16);

  /** For each task, a bit for each task in its window that it follows, however indirectly. */
  private final long[] ancestors;

  /** The candidates of the task being added: an earlier task and a resource, in one number each. */
  private long[] candidates = new long[16];

  private int candidateCount;

  ConflictEdges(int tasks) {
    earlierEnd = new int[tasks];
    entriesEnd = new int[tasks];
    ancestors = new long[tasks * WINDOW];
  }

  void clear(int resources) {
    if (lastWriter.length < resources) {
      lastWriter = new int[resources];
      firstReader = new int[resources];
    }
    Arrays.fill(lastWriter, NONE);
    Arrays.fill(firstReader, NONE);
    Arrays.fill(ancestors, 0);
    earlier.clear();
    over.clear();
    entries.clear();
    entryWrites.clear();
    readerTask.clear();
    nextReader.clear();
  }

  /** Adds one resource of the next task, which names each only once. */
  void addUse(int task, int resource, boolean write) {
    int writer = lastWriter[resource];
    if (writer == NONE) {
      entries.add(resource);
      entryWrites.add(write ? 1 : 0);
    } else if (!write || firstReader[resource] == NONE) {
      addCandidate(writer, resource);
    }
    if (write) {
      for (int use = firstReader[resource]; use != NONE; use = nextReader.get(use)) {
        addCandidate(readerTask.get(use), resource);
      }
      firstReader[resource] = NONE;
      lastWriter[resource] = task;
    } else {
      readerTask.add(task);
      nextReader.add(firstReader[resource]);
      firstReader[resource] = readerTask.size() - 1;
    }
  }

  private void addCandidate(int task, int resource) {
    if (candidateCount == candidates.length) {
      candidates = Arrays.copyOf(candidates, candidateCount * 2);
    }
    // Kept in order. Readers come newest first, so this seldom moves far.
    long candidate = (long) task << Integer.SIZE | resource;
    int at = candidateCount++;
    for (; at > 0 && candidates[at - 1] < candidate; at--) {
      candidates[at] = candidates[at - 1];
    }
    candidates[at] = candidate;
  }

  /** Called after each task's uses. The latest candidate goes first, as it may imply the others. */
  void endTask(int task) {
    int previous = NONE;
    int start = earlier.size();
    for (int i = 0; i < candidateCount; i++) {
      int other = (int) (candidates[i] >> Integer.SIZE);
      if (other != previous && !follows(task, other)) {
        earlier.add(other);
        over.add((int) candidates[i]);
        inherit(task, other);
      }
      previous = other;
    }
    candidateCount = 0;
    // Oldest first, as a task looks at its last edge first.
    earlier.reverseFrom(start);
    over.reverseFrom(start);
    earlierEnd[task] = earlier.size();
    entriesEnd[task] = entries.size();
  }

  private boolean follows(int task, int other) {
    int back = wordsBack(task, other);
    return back < WINDOW && (ancestors[task * WINDOW + back] & 1L << other) != 0;
  }

  private void inherit(int task, int other) {
    int back = wordsBack(task, other);
    if (back < WINDOW) {
      ancestors[task * WINDOW + back] |= 1L << other;
    }
    for (int word = back; word < WINDOW; word++) {
      ancestors[task * WINDOW + word] |= ancestors[other * WINDOW + word - back];
    }
  }

  /** Which of a task's words of ancestors has the bit of an earlier task. */
  private static int wordsBack(int task, int other) {
    return task / Long.SIZE - other / Long.SIZE;
  }
}
