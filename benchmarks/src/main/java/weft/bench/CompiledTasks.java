package weft.bench;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import weft.bench.graph.Build;
import weft.bench.graph.CostGraph;
import weft.bench.graph.GraphFile;
import weft.bench.graph.PrecedenceSource;
import weft.bench.graph.SystemsSource;

/** Compiles each cell's tasks with the processor of its build, once, into a temporary folder. */
final class CompiledTasks implements AutoCloseable {
  /** The file in which a graph's folder has its costs. */
  static final String GRAPH_FILE = "graph.stg";

  /** The classes with the tasks of the other rows. The jar carries their sources. */
  private static final List<String> WRITTEN_BY_HAND = List.of("Steps", "Zone");

  private record Key(Build build, boolean systems, String graph) {}

  private final Map<String, CostGraph> graphs;
  private final TemporaryFolder root = new TemporaryFolder();
  private final Map<Key, Path> folders = new HashMap<>();

  CompiledTasks(Map<String, CostGraph> graphs) throws IOException {
    this.graphs = graphs;
  }

  /** The class path of the cell's JVM. */
  String classPath(Cell cell) throws IOException {
    return folder(cell) + File.pathSeparator + cell.build().beforeBenchmark();
  }

  Path folder(Cell cell) throws IOException {
    var key = new Key(cell.build(), cell.row().hasSystems(), cell.graph());
    Path folder = folders.get(key);
    if (folder == null) {
      folder = Files.createDirectory(root.path().resolve("tasks" + folders.size()));
      compile(cell, folder);
      folders.put(key, folder);
    }
    return folder;
  }

  private void compile(Cell cell, Path folder) throws IOException {
    if (cell.row().hasSystems()) {
      cell.build().compile(new SystemsSource().classes(), folder);
    } else if (cell.row() == Row.ORDER) {
      CostGraph graph = graph(cell);
      GraphFile.write(graph, folder.resolve(GRAPH_FILE));
      cell.build().compile(new PrecedenceSource(graph.precedence()).classes(), folder);
    } else {
      Map<String, String> sources = new HashMap<>();
      for (String name : WRITTEN_BY_HAND) {
        try (InputStream in = requireNonNull(Steps.class.getResourceAsStream(name + ".java"))) {
          sources.put(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
      }
      cell.build().compile(sources, folder);
    }
  }

  CostGraph graph(Cell cell) {
    return requireNonNull(graphs.get(cell.graph()));
  }

  @Override
  public void close() throws IOException {
    root.close();
  }
}
