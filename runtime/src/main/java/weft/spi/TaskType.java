package weft.spi;

import org.jspecify.annotations.Nullable;

/** One kind of task: how to call its method. A generated class keeps one constant for each. */
public abstract class TaskType {
  /** Trait of a parallel for: {@link #run} is called once for each batch. */
  public static final int LOOP = 1;

  /** Trait of a task that calls {@link Call#scope}. */
  public static final int SCOPE = 2;

  /** Trait of a task that calls {@link Call#fiber}. A parallel for cannot have it. */
  public static final int FIBER = 4;

  /** Trait of a task that is asked {@link #isEnabled} when it is about to start. */
  public static final int CONDITIONAL = 8;

  private final String name;
  private final String queue;
  private final int batch;
  private final int slots;
  private final int traits;
  private final boolean plain;

  /**
   * Describes a task with no queue, batch size or trait.
   *
   * @param name the name in errors and profiles
   * @param slots how many slots its {@link Push} fills
   */
  protected TaskType(String name, int slots) {
    this(name, slots, 0, "", 0);
  }

  /**
   * Describes a task.
   *
   * @param name the name in errors and profiles
   * @param slots how many slots its {@link Push} fills
   * @param traits any of {@link #LOOP}, {@link #SCOPE}, {@link #FIBER} and {@link #CONDITIONAL}
   * @param queue its queue, or the empty string for none
   * @param batch its batch size, or 0 for an adaptive one
   */
  protected TaskType(String name, int slots, int traits, String queue, int batch) {
    this.name = name;
    this.slots = slots;
    this.traits = traits;
    this.queue = queue;
    this.batch = batch;
    plain = (traits & ~SCOPE) == 0 && queue.isEmpty();
  }

  /**
   * Calls the method: once, or for a parallel for over the indices of one batch.
   *
   * @param call the arguments, valid until this returns
   * @throws Throwable whatever the method throws
   */
  public abstract void run(Call call) throws Throwable;

  /**
   * Reads the count of a parallel for when it starts. Not called after {@link Push#count}.
   *
   * @param call the arguments; it has no scope, part or range yet
   * @return the number of indices
   * @throws Throwable whatever reading the count throws
   */
  public int count(Call call) throws Throwable {
    throw new IllegalStateException(name + " was pushed with no count");
  }

  /**
   * Reads the conditions of a {@link #CONDITIONAL} task from its futures.
   *
   * @param call the arguments; it holds no resource yet
   * @return whether the body runs
   */
  public boolean isEnabled(Call call) {
    return true;
  }

  /**
   * {@return how the results of a parallel for become one, or null if it has none} Each batch of
   * such a loop sets one result, for all its indices.
   */
  public @Nullable Reduction reduction() {
    return null;
  }

  /**
   * {@return the name in errors of the parameter in a slot, or null if it is not known}
   *
   * @param slot the slot, counted from 0 in the order of the push
   */
  public @Nullable String slotName(int slot) {
    return null;
  }

  /** {@return the name in errors and profiles} */
  public final String name() {
    return name;
  }

  /** {@return how many slots a push fills} */
  public final int slots() {
    return slots;
  }

  /** {@return whether it has no trait but {@link #SCOPE}, and names no queue} */
  public final boolean isPlain() {
    return plain;
  }

  /** {@return the traits} */
  public final int traits() {
    return traits;
  }

  /** {@return the queue, or the empty string for none} */
  public final String queue() {
    return queue;
  }

  /** {@return the batch size, or 0 for an adaptive one} */
  public final int batch() {
    return batch;
  }
}
