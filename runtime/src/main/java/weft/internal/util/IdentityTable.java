package weft.internal.util;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds an entry by an object's identity and a number. It reuses its entries, so it makes no
 * garbage. Its user does the locking.
 */
public final class IdentityTable<E extends IdentityTable.Entry> {
  private static final int NONE = -1;

  private final Supplier<E> constructor;
  private final int initialCapacity;
  private Entry[] entries = {};
  private int[] buckets = {};
  private int firstFree = NONE;
  private int size;

  /** What the table keeps for one key. */
  public abstract static class Entry {
    private @Nullable Object key;
    private int group;
    private int hash;
    private int index;

    /** The next in its bucket, or among the free ones. */
    private int next;

    /** Its place in the table, which never changes. */
    public final int index() {
      return index;
    }
  }

  /** The capacity is a power of two. */
  public IdentityTable(int capacity, Supplier<E> constructor) {
    this.constructor = constructor;
    initialCapacity = capacity;
    grow();
  }

  @SuppressWarnings("unchecked") // It holds only what its constructor built.
  public E get(int index) {
    return (E) entries[index];
  }

  public @Nullable E find(Object key, int group) {
    return find(key, group, hash(key, group));
  }

  private @Nullable E find(Object key, int group, int hash) {
    for (int i = buckets[hash & (buckets.length - 1)]; i != NONE; i = entries[i].next) {
      if (entries[i].key == key && entries[i].group == group) {
        return get(i);
      }
    }
    return null;
  }

  /** A new entry is one that was removed earlier, in the state that it was left in. */
  public E findOrAdd(Object key, int group) {
    int hash = hash(key, group);
    E found = find(key, group, hash);
    if (found != null) {
      return found;
    }
    if (firstFree == NONE) {
      grow();
    }
    Entry entry = entries[firstFree];
    firstFree = entry.next;
    entry.key = key;
    entry.group = group;
    entry.hash = hash;
    insert(entry);
    size++;
    return get(entry.index);
  }

  public void remove(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    if (buckets[bucket] == entry.index) {
      buckets[bucket] = entry.next;
    } else {
      Entry before = entries[buckets[bucket]];
      while (before.next != entry.index) {
        before = entries[before.next];
      }
      before.next = entry.next;
    }
    entry.key = null;
    entry.next = firstFree;
    firstFree = entry.index;
    size--;
  }

  /** Gives back the memory of a table that is empty. */
  public void trim() {
    if (size == 0 && entries.length > initialCapacity) {
      entries = new Entry[0];
      grow();
    }
  }

  /** Spreads an object's identity over all bits. */
  public static int hash(Object key, int group) {
    int mixed = (System.identityHashCode(key) + group * 31) * 0x9E3779B9;
    return mixed ^ (mixed >>> 16);
  }

  private void insert(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry.index;
  }

  /** Called only when every entry is in use. */
  private void grow() {
    Entry[] grown = Arrays.copyOf(entries, Math.max(initialCapacity, size * 2));
    int[] wider = new int[grown.length];
    for (int i = size; i < grown.length; i++) {
      grown[i] = constructor.get();
      grown[i].index = i;
      grown[i].next = i + 1 < grown.length ? i + 1 : NONE;
    }
    Arrays.fill(wider, NONE);
    buckets = wider;
    for (int i = 0; i < size; i++) {
      insert(grown[i]);
    }
    firstFree = size;
    entries = grown;
  }
}
