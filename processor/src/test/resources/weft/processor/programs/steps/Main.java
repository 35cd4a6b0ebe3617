import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import weft.*;
import weft.annotations.*;

/** Graphs with from and steps. */
public class Main {
  record Camera(String name) {}

  static class Seen {
    final List<String> names = new ArrayList<>();

    void addAll(Seen part) { names.addAll(part.names); }
    void reset() { names.clear(); }
  }

  /** Shaped like an array of libGDX. */
  static class Bag<T> {
    final List<T> items;
    final int size;

    Bag(List<T> items) { this.items = items; this.size = items.size(); }
    T get(int index) { return items.get(index); }
  }

  abstract static class System<P> {
    @Task @Writes void update(@Writes List<String> log, P phase) { log.add(name() + " " + phase); }
    abstract String name();
  }

  static class Gravity extends System<String> {
    @Override String name() { return "gravity"; }
  }

  static class Wind extends System<String> {
    @Override String name() { return "wind"; }
    @Task void gust(@Writes List<String> log) { log.add("gust"); }
  }

  static class Physics {
    @Task @WriteFuture static long step(@Writes int[] clock) { return ++clock[0]; }
    @Task static void solve(@ReadFuture long step, @Writes List<String> log, double dt) { log.add("solve " + step + " " + dt); }
  }

  @TaskGraph(inputs = String.class, outputs = List.class)
  static class View {
    @Task static void cull(@Reads Camera camera, @ReadFuture String title, @WriteFuture Seen out) { out.names.add(title + camera.name()); }
    @Task static void draw(@ReadFuture Seen in, @WriteFuture List<String> drawn) { drawn.addAll(in.names); }
  }

  static class Debug {
    @Task static void trace(@Writes List<String> log, @Writes StringBuilder gizmos) { log.add("debug"); gizmos.append('x'); }
  }

  static class Hud {
    @Task static void show(@ReadFuture List<String> drawn, @Writes List<String> log, World world) { log.add("hud " + drawn + " " + world.substeps); }
  }

  static class Base {
    final List<String> log = new ArrayList<>();
    static final String phase = "early";
  }

  static class World extends Base {
    final Gravity gravity = new Gravity();
    private final Wind breeze = new Wind();
    final int[] clock = new int[1];
    Bag<Camera> cameras = new Bag<>(List.of(new Camera("left"), new Camera("right")));
    StringBuilder gizmos;
    int substeps = 2;
    int reads;

    Wind getBreeze() { return breeze; }
    boolean isDebugging() { return gizmos != null; }
    float dt() { reads++; return 0.5f; }
  }

  @TaskGraph(
      from = World.class,
      steps = {
        @Step(Gravity.class),
        @Step(Wind.class),
        @Step(value = Physics.class, times = "substeps"),
        @Step(value = View.class, each = "cameras", as = "camera"),
        @Step(value = Debug.class, runIf = "debugging"),
        @Step(Gravity.class),
        @Step(Hud.class)
      })
  static class Tick {
    @Task @WriteFuture static String title() { return "@"; }
  }

  static void wholeGame(Scheduler scheduler) {
    World world = new World();
    scheduler.run(scope -> Graph_Main_Tick.push(scope, world));
    assertEquals(List.of("gravity early", "wind early", "gust", "solve 1 0.5", "solve 2 0.5", "gravity early", "hud [@left, @right] 2"), world.log);
    assertEquals(1, world.reads, "a member is read once");

    world.log.clear();
    world.substeps = 0;
    world.cameras = new Bag<>(List.of());
    world.gizmos = new StringBuilder();
    scheduler.run(scope -> Graph_Main_Tick.push(scope, world));
    assertEquals(List.of("gravity early", "wind early", "gust", "debug", "gravity early", "hud [] 0"), world.log);

    // The members are read at the push, even if the graph starts later.
    world.log.clear();
    List<Camera> cameras = new ArrayList<>(List.of(new Camera("first")));
    world.cameras = new Bag<>(cameras);
    world.gizmos = null;
    scheduler.run(
        scope -> {
          Graph_Main_Tick.push(scope.nextFrame(), world);
          cameras.set(0, new Camera("second"));
          world.gizmos = new StringBuilder();
        });
    assertEquals(List.of("gravity early", "wind early", "gust", "gravity early", "hud [@first] 0"), world.log);

    List<String> drawing = Graph_Main_Tick.dot().replace("Main.", "").replace("\"", "").lines().map(String::strip).toList();
    assertEquals(7, drawing.stream().filter(line -> line.startsWith("subgraph cluster")).count());
    assertTrue(drawing.containsAll(List.of("label=View, for each camera of cameras;", "label=Physics, substeps times;", "label=Debug, if debugging;", "Gravity.update (2);", "View.draw -> Hud.show [label=List<String>];")), drawing::toString);
  }

  static class Movement { @Task static void move(@Writes float[] xs) { xs[0] = 1; } }
  static class Culling { @Task static void cull(@Reads float[] xs, @WriteFuture Seen out) { out.names.add("x " + xs[0]); } }

  /** The writer moves up before draw, and takes the task that it conflicts with along. */
  @TaskGraph(steps = {@Step(Movement.class), @Step(Culling.class)})
  static class Hoisting {
    @Task static void draw(@ReadFuture Seen seen, @Writes List<String> log) { log.addAll(seen.names); }
  }

  /** Steps that go through one collection conflict over its elements. */
  @TaskGraph(steps = {@Step(value = Movement.class, each = "all", as = "xs"), @Step(value = Culling.class, each = "all", as = "xs")})
  static class HoistingEach {
    @Task static void draw(@ReadFuture Seen seen, @Writes List<String> log) { log.addAll(seen.names); }
  }

  /** A class that is listed twice has the futures that only it uses twice. */
  @TaskGraph(steps = {@Step(Physics.class), @Step(value = Physics.class, runIf = "again")})
  static class Twice {}

  static class Cell { @Task static void visit(long cell, @WriteFuture(merge = "addAll") Seen out) { out.names.add("c" + cell); } }

  @TaskGraph(steps = @Step(value = Cell.class, each = "row", as = "cell"), outputs = Seen.class)
  static class Row {}

  record Grid(List<? extends int[]> rows, int passes, boolean on) {}

  @TaskGraph(steps = @Step(value = Row.class, each = "rows", as = "row", runIf = "on"), outputs = Seen.class)
  static class Rows {}

  @TaskGraph(from = Grid.class, steps = @Step(value = Rows.class, times = "passes"), outputs = Seen.class)
  static class Passes {}

  /** The element is the receiver. With no from, it comes in an array or a list. */
  @TaskGraph(steps = @Step(value = System2.class, each = "systems", as = "system2"))
  static class Systems {}

  static class System2 {
    final String name;

    System2(String name) { this.name = name; }
    @Task @Writes void run(@Writes List<String> log) { log.add(name); }
  }

  @TaskGraph(outputs = {int.class, Seen.class})
  static class Census {
    @Task static void gather(@WriteFuture Seen out) { out.names.add("inner"); }
    @Task @WriteFuture static int count(@ReadFuture Seen in) { return in.names.size(); }
  }

  static class Late { @Task static void add(@WriteFuture Seen out) { out.names.add("late"); } }

  /** A step that reads its own output comes after every other writer of it. */
  @TaskGraph(steps = {@Step(Census.class), @Step(Late.class)}, outputs = int.class)
  static class Counting {}

  static class Debugger {
    @Task static void collect(@WriteFuture Seen out) { out.names.add("lines"); }
    @Task @After(Camera.class) static void overlay(@Writes List<String> log) { log.add("overlay"); }
  }

  /** The tasks of a class that does not repeat need not stay together. */
  @TaskGraph(steps = @Step(value = Debugger.class, runIf = "debugging"))
  static class Interleaved {
    @Task @Signal(Camera.class) static void render(@ReadFuture Seen in, @Writes List<String> log) { log.add("render " + in.names); }
  }

  abstract static class Pass {
    @Task void cull(@WriteFuture Seen out) { out.names.add(getClass().getSimpleName()); }
    @Task void draw(@ReadFuture Seen in, @Writes List<String> log) { log.add(in.names.toString()); }
  }

  static class Shadows extends Pass {}
  static class Colours extends Pass {}

  /** Subclasses that inherit both ends of a future have one each. */
  @TaskGraph(steps = {@Step(Shadows.class), @Step(Colours.class)})
  static class Passing {}

  static class Sky { @Task static void paint(@WriteFuture Seen out) { out.names.add("sky"); } }
  static class Sprites { @Task @Signal(Camera.class) static void paint(@WriteFuture Seen out) { out.names.add("sprites"); } }
  static class Submit { @Task static void submit(@ReadFuture Seen in, @Writes List<String> log) { log.addAll(in.names); } }

  /** Sprites moves up before overlay, and takes the earlier writer of its other future along. */
  @TaskGraph(steps = {@Step(Sky.class), @Step(Sprites.class), @Step(Submit.class)})
  static class Layers {
    @Task @After(Camera.class) static void overlay() {}
  }

  @TaskGraph(steps = @Step(value = Movement.class, each = "row", as = "xs", runIf = "moving"))
  static class MaybeRow {}

  @TaskGraph(steps = @Step(value = MaybeRow.class, each = "rows", as = "row"))
  static class MaybeRows {}

  /** One method supplies a receiver and a resource. */
  @TaskGraph(from = Swapping.class, steps = @Step(Gravity.class))
  static class Swapping {
    final List<String> log = new ArrayList<>();
    final String phase = "late";

    Gravity gravity() { log.add("read"); return new Gravity(); }
    @Task static void look(@Reads Gravity gravity) {}
  }

  static List<String> logOf(Scheduler scheduler, java.util.function.BiConsumer<Scope, List<String>> push) {
    List<String> log = new ArrayList<>();
    scheduler.run(scope -> push.accept(scope, log));
    return log;
  }

  static List<String> passes(Scheduler scheduler, Grid grid) {
    try (Frame frame = scheduler.beginFrame()) {
      var seen = Future_Main_Seen.create(frame);
      Graph_Main_Passes.push(frame, grid, seen);
      frame.await(seen);
      return List.copyOf(seen.get().names);
    }
  }

  public static void run(Scheduler scheduler) {
    wholeGame(scheduler);

    assertEquals(List.of("x 1.0"), logOf(scheduler, (scope, log) -> Graph_Main_Hoisting.push(scope, log, new float[1])));
    assertEquals(List.of("x 1.0", "x 1.0"), logOf(scheduler, (scope, log) -> Graph_Main_HoistingEach.push(scope, log, new float[2][1])));
    assertEquals(List.of("solve 1 1.0", "solve 2 1.0"), logOf(scheduler, (scope, log) -> Graph_Main_Twice.push(scope, new int[1], log, 1, true)));
    assertEquals(List.of("solve 1 1.0"), logOf(scheduler, (scope, log) -> Graph_Main_Twice.push(scope, new int[1], log, 1, false)));
    assertEquals(List.of("render [lines]", "overlay"), logOf(scheduler, (scope, log) -> Graph_Main_Interleaved.push(scope, log, true)));
    assertEquals(List.of("render []"), logOf(scheduler, (scope, log) -> Graph_Main_Interleaved.push(scope, log, false)));

    assertEquals(List.of("[Shadows]", "[Colours]"), logOf(scheduler, (scope, log) -> Graph_Main_Passing.push(scope, new Shadows(), new Colours(), log)));
    assertEquals(List.of("sky", "sprites"), logOf(scheduler, Graph_Main_Layers::push));

    float[][][] grid = new float[100][1][1];
    scheduler.run(scope -> Graph_Main_MaybeRows.push(scope, grid, false));
    assertEquals(0, grid[99][0][0]);
    scheduler.run(scope -> Graph_Main_MaybeRows.push(scope, grid, true));
    assertEquals(1, grid[99][0][0]);

    Swapping swapping = new Swapping();
    scheduler.run(scope -> Graph_Main_Swapping.push(scope, swapping));
    assertEquals(List.of("read", "gravity late"), swapping.log);

    System2[] systems = {new System2("a"), new System2("b")};
    assertEquals(List.of("a", "b"), logOf(scheduler, (scope, log) -> Graph_Main_Systems.push(scope, systems, log)));
    assertEquals(List.of("a", "b"), logOf(scheduler, (scope, log) -> Graph_Main_Systems.push(scope, List.of(systems), log)));

    List<int[]> rows = List.of(new int[] {1, 2}, new int[0], new int[] {3});
    assertEquals(List.of("c1", "c2", "c3", "c1", "c2", "c3"), passes(scheduler, new Grid(rows, 2, true)));
    assertEquals(List.of(), passes(scheduler, new Grid(null, 2, false)));

    try (Frame frame = scheduler.beginFrame()) {
      var count = Future_Int.create(frame);
      Graph_Main_Counting.push(frame, count);
      frame.await(count);
      assertEquals(2, count.getAsInt());
    }
  }
}
