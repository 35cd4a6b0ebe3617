package weft.contract;

import java.util.concurrent.CompletableFuture;
import weft.Dependency;
import weft.Launch;
import weft.Scope;

/** Holds tasks back without occupying a thread, so it works on every scheduler. */
final class Gate {
  private final CompletableFuture<Boolean> opened = new CompletableFuture<>();

  Dependency in(Scope scope) {
    return scope.when(opened);
  }

  /** A launch for a task that starts once this gate is open. */
  Launch behind(Scope scope) {
    return scope.after(in(scope));
  }

  void open() {
    opened.complete(true);
  }
}
