package weft.load;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import weft.DependencyException;
import weft.Scheduler;
import weft.TaskFailedException;

/**
 * Loads assets on every core, and owns them until it is closed. Call {@link #update} once a frame
 * on the thread that has the graphics context. Any thread may call the other methods.
 */
public final class Load implements AutoCloseable {
  private static final Duration DEFAULT_BUDGET = Duration.ofMillis(15);

  /** Over 70 years, and far enough from overflow to be added to a time. */
  private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE / 4);

  private final AssetGraph graph;
  private final Pipeline pipeline;

  private Load(Builder builder) {
    graph = new AssetGraph(builder.assets);
    History history =
        builder.historyFile == null
            ? null
            : History.read(builder.historyFile, nanos(builder.firstGuess));
    pipeline = new Pipeline(this, builder.scheduler, graph.inOrder(), builder.maxInFlight, history);
  }

  /**
   * Begins to describe a load.
   *
   * @param scheduler the scheduler whose workers do the background stages
   * @return a builder with no assets
   */
  public static Builder builder(Scheduler scheduler) {
    return new Builder(Objects.requireNonNull(scheduler, "scheduler"));
  }

  /**
   * Calls {@link #update(Duration)} with a budget of 15 ms.
   *
   * @return whether every asset is loaded
   */
  public boolean update() {
    return update(DEFAULT_BUDGET);
  }

  /**
   * Creates prepared assets on this thread, and may sleep for part of the budget until more are
   * prepared. It starts nothing once the budget is spent, but always runs one stage if one is
   * ready. If the scheduler has no workers, it runs the background stages too.
   *
   * @param budget how long to go on starting stages
   * @return whether every asset is loaded
   * @throws TaskFailedException if an asset failed, once all that do not depend on it are loaded
   * @throws IllegalStateException if this load is closed, or the caller is a stage of it
   */
  public boolean update(Duration budget) {
    return pipeline.update(nanos(Objects.requireNonNull(budget, "budget")));
  }

  /**
   * {@return how far the load has come, from 0 to 1} It follows time if there is a {@linkplain
   * Builder#history history}, else the stages done. It never falls, and is 1 only once every asset
   * is loaded, failed or skipped.
   */
  public float progress() {
    return pipeline.progress();
  }

  /**
   * {@return an estimate of the time left} It is zero only once the load has ended or is closed.
   */
  public Duration remaining() {
    return Duration.ofNanos(pipeline.remainingNanos());
  }

  /**
   * Returns a loaded asset's value. Never waits for it.
   *
   * @param asset the asset, or one equal to it
   * @param <T> the type of the value
   * @return what its {@link Asset#create} returned
   * @throws IllegalArgumentException if it is not part of this load
   * @throws IllegalStateException if it is not loaded yet, or this load is closed
   * @throws TaskFailedException if it failed, or something that it depends on did
   */
  public <T extends @Nullable Object> T get(Asset<?, T> asset) {
    Entry<?, T> entry = graph.entryOf(Objects.requireNonNull(asset, "asset"));
    return pipeline.valueOf(entry);
  }

  /**
   * Stops loading, releases what was prepared, and disposes what was created, on this thread and
   * dependents first. A second call does nothing.
   *
   * <p>Running stages get 250 ms to end. After that a {@code prepare} that has got no value from
   * this load is left behind, and its result is released when it returns. Any other stage is waited
   * for, since it uses a value, and interrupted unless it is a {@code create}. Called by a stage,
   * this takes effect when that stage returns.
   *
   * @throws TaskFailedException if a {@code release} or {@code dispose} threw; the others still ran
   */
  @Override
  public void close() {
    pipeline.close();
  }

  private static long nanos(Duration duration) {
    if (duration.isNegative()) {
      return 0;
    }
    return (duration.compareTo(FOREVER) < 0 ? duration : FOREVER).toNanos();
  }

  /** Says what to load, and how. */
  public static final class Builder {
    private final Scheduler scheduler;
    private final List<Asset<?, ?>> assets = new ArrayList<>();
    private int maxInFlight = 64;
    private @Nullable Path historyFile;
    private Duration firstGuess = Duration.ZERO;

    private Builder(Scheduler scheduler) {
      this.scheduler = scheduler;
    }

    /**
     * Adds an asset and all that it depends on. Those added first are started first.
     *
     * @param asset the asset; equal ones are loaded once
     * @return this builder
     */
    public Builder add(Asset<?, ?> asset) {
      assets.add(Objects.requireNonNull(asset, "asset"));
      return this;
    }

    /**
     * Bounds the decoded data in memory.
     *
     * @param assets how many may be between the start of their {@code prepare} and the end of their
     *     {@code release}; 64 by default
     * @return this builder
     * @throws IllegalArgumentException if it is less than 1
     */
    public Builder maxInFlight(int assets) {
      if (assets < 1) {
        throw new IllegalArgumentException("maxInFlight must be at least 1, but is " + assets);
      }
      maxInFlight = assets;
      return this;
    }

    /**
     * Makes {@link Load#progress} follow time, learning from earlier runs. Trouble with the file is
     * logged to the {@link System.Logger} {@code weft.load}, and never stops the load.
     *
     * @param file where a completed load records its timing; one file for each set of assets
     * @param firstGuess how long the load is expected to take until it has been measured; with
     *     zero, progress follows the stages done until then
     * @return this builder
     * @throws IllegalArgumentException if the guess is negative
     */
    public Builder history(Path file, Duration firstGuess) {
      Objects.requireNonNull(file, "file");
      if (Objects.requireNonNull(firstGuess, "firstGuess").isNegative()) {
        throw new IllegalArgumentException("firstGuess must not be negative, but is " + firstGuess);
      }
      this.historyFile = file;
      this.firstGuess = firstGuess;
      return this;
    }

    /**
     * Starts to prepare assets in the background. Each call starts a load of its own.
     *
     * @return the load, which the caller must close
     * @throws DependencyException if assets depend on each other in a cycle, which it prints
     */
    public Load start() {
      Load load = new Load(this);
      load.pipeline.start();
      return load;
    }
  }
}
