package weft.processor.race.effects;

import java.nio.Buffer;
import java.text.Format;
import java.util.BitSet;
import java.util.Calendar;
import java.util.DoubleSummaryStatistics;
import java.util.Hashtable;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.Vector;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import weft.processor.race.classes.Jdk;

/** Which of the JDK's classes are safe to share, and which methods change those that are not. */
final class JdkNames {
  private static final Set<String> ADDING =
      words(
          """
          add addAll addFirst addLast offer offerFirst offerLast push put putAll putFirst putLast
          putIfAbsent compute merge""");

  /** With {@code computeIfAbsent}, since what that adds is often a cache, and meant to stay. */
  private static final Set<String> RESTRUCTURING =
      words(
          """
          remove removeAll removeIf removeFirst removeLast removeFirstOccurrence
          removeLastOccurrence retainAll poll pollFirst pollLast pollFirstEntry pollLastEntry pop
          sort ensureCapacity trimToSize computeIfAbsent""");

  /** For objects that are no collections, the methods that add to them. */
  private static final Map<Class<?>, Set<String>> APPENDING =
      Map.of(
          StringBuilder.class, words("append appendCodePoint insert repeat"),
          StringJoiner.class, words("add merge"),
          BitSet.class, words("set or getAndSet"),
          IntSummaryStatistics.class, words("accept combine"),
          LongSummaryStatistics.class, words("accept combine"),
          DoubleSummaryStatistics.class, words("accept combine"));

  /** And those that change them otherwise. */
  private static final Map<Class<?>, Set<String>> CHANGING =
      Map.of(
          StringBuilder.class, words("delete deleteCharAt replace reverse setLength setCharAt"),
          BitSet.class, words("clear flip and andNot xor getAndClear"),
          Buffer.class, words("clear flip rewind compact mark reset"),
          SplittableRandom.class, words("nextInt nextLong nextFloat nextDouble nextBoolean split"),
          Format.class, words("format parse"),
          Matcher.class, words("reset find matches lookingAt replaceAll replaceFirst"),
          Calendar.class, words("set setTime setTimeInMillis add roll clear"));

  private JdkNames() {}

  static Set<String> words(String text) {
    return Set.of(text.split("\\s+", -1));
  }

  /** Whether any number of threads may use an object of a class. */
  static boolean isThreadSafe(Class<?> type) {
    String packageName = type.getPackageName();
    return (packageName.startsWith("java.util.concurrent") && !isPerThread(type))
        || packageName.equals("java.lang.invoke")
        || type == StringBuffer.class
        || Vector.class.isAssignableFrom(type)
        || Hashtable.class.isAssignableFrom(type);
  }

  /**
   * Whether what a class gives may differ from thread to thread, and decides nothing between them.
   */
  static boolean isPerThread(Class<?> type) {
    return type == Thread.class
        || ThreadLocal.class.isAssignableFrom(type)
        || Random.class.isAssignableFrom(type);
  }

  /** Whether a constructor or a static method gives a collection that is safe to share. */
  static boolean makesThreadSafe(String owner, String name) {
    if (owner.equals("java/util/Collections")) {
      return name.startsWith("synchronized") || name.equals("newSetFromMap");
    }
    Class<?> type = Jdk.load(owner);
    return type != null && isThreadSafe(type);
  }

  /** Unlike those of a {@code ReadWriteLock}, which only give a lock. */
  static boolean takesStampedLock(Call call) {
    return call.owner().equals("java/util/concurrent/locks/StampedLock")
        && (call.name().equals("writeLock") || call.name().equals("readLock"));
  }

  /** How a method of a collection, a map or an iterator changes its structure, if it does. */
  static @Nullable Action onCollection(String name) {
    if (ADDING.contains(name)) {
      return Action.APPEND;
    }
    if (name.equals("clear")) {
      return Action.CLEAR;
    }
    return RESTRUCTURING.contains(name) ? Action.CHANGE : null;
  }

  /** How a method changes any other object, if it is known to. */
  static @Nullable Action onOther(Class<?> type, String name) {
    if (lists(APPENDING, type, name)) {
      return Action.APPEND;
    }
    if (!lists(CHANGING, type, name)) {
      return null;
    }
    return name.equals("clear") || name.equals("setLength") ? Action.CLEAR : Action.CHANGE;
  }

  /** Whether any method is known to change objects of a class that is no collection. */
  static boolean isMutable(Class<?> type) {
    return APPENDING.containsKey(type)
        || CHANGING.keySet().stream().anyMatch(listed -> listed.isAssignableFrom(type));
  }

  private static boolean lists(Map<Class<?>, Set<String>> table, Class<?> type, String name) {
    for (Class<?> at = type; at != null; at = at.getSuperclass()) {
      if (table.getOrDefault(at, Set.of()).contains(name)) {
        return true;
      }
    }
    return false;
  }
}
