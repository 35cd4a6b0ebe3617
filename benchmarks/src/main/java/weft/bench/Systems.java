package weft.bench;

import java.nio.file.Path;
import java.util.Arrays;
import weft.bench.graph.GeneratedFrame;
import weft.bench.graph.Precedence;
import weft.bench.graph.SystemsSource;
import weft.bench.graph.Work;

/** The tables of {@link SystemsSource}, and its systems as they were compiled. */
final class Systems implements Workload.Generated {
  /** Systems use only a table's first cell. The rest keeps tables off each other's cache lines. */
  private static final int CELLS = 32;

  private final long[][] tables = new long[SystemsSource.TABLES][CELLS];
  private final GeneratedFrame frame;
  private long seed;

  Systems(Path classes, int systemNanos) {
    frame = GeneratedFrame.load(classes, tables, Work.rounds(systemNanos));
  }

  @Override
  public GeneratedFrame frame() {
    return frame;
  }

  @Override
  public Precedence precedence() {
    return new SystemsSource().precedence();
  }

  @Override
  public void nextFrame() {
    seed++;
    fillTables();
  }

  private void fillTables() {
    for (int table = 0; table < tables.length; table++) {
      tables[table][0] = seed + table;
    }
  }

  @Override
  public void runSerially() {
    for (int system = 0; system < SystemsSource.SYSTEMS; system++) {
      frame.run(system);
    }
  }

  @Override
  public void check() {
    long[] found = values();
    fillTables();
    runSerially();
    int wrong = Arrays.mismatch(found, values());
    if (wrong >= 0) {
      throw new IllegalStateException("Table " + wrong + " has a wrong value");
    }
  }

  private long[] values() {
    return Arrays.stream(tables).mapToLong(table -> table[0]).toArray();
  }
}
