package weft.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An asset that writes each call to a shared log, as "create hero", and then runs a hook. */
final class Probe implements Asset<String, String> {
  interface Hook {
    void run(Load load) throws Exception;
  }

  final List<Probe> needs = new ArrayList<>();
  final Map<String, Thread> threads = new ConcurrentHashMap<>();
  private final Map<String, Hook> hooks = new ConcurrentHashMap<>();
  private final String name;
  private final List<String> log;
  private Load load;

  Probe(String name, List<String> log, Probe... needs) {
    this.name = name;
    this.log = log;
    this.needs.addAll(List.of(needs));
  }

  Probe on(String call, Hook hook) {
    hooks.put(call, hook);
    return this;
  }

  Probe failing(String call, Exception cause) {
    return on(
        call,
        load -> {
          throw cause;
        });
  }

  private void called(String call) throws Exception {
    log.add(call + " " + name);
    threads.put(call, Thread.currentThread());
    hooks.getOrDefault(call, load -> {}).run(load);
  }

  private void calledUnchecked(String call) {
    try {
      called(call);
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Probe> dependencies() {
    return needs;
  }

  @Override
  public String prepare(Load load) throws Exception {
    this.load = load;
    called("prepare");
    return "prepared " + name;
  }

  @Override
  public String create(String prepared) throws Exception {
    called("create");
    return "created from " + prepared;
  }

  @Override
  public void finish(String value) throws Exception {
    called("finish");
  }

  @Override
  public void release(String prepared) {
    calledUnchecked("release");
  }

  @Override
  public void dispose(String value) {
    calledUnchecked("dispose");
  }
}
