package engine;

import java.util.*;
import weft.*;
import weft.annotations.*;

public class Physics {
  public static class Contacts {
    public int count;

    // Neither can be used from another package.
    Contacts() {}
    void clear() { count = 0; }
  }

  public interface Stepped {}

  // Not in alphabetical order, and one has no body: a class file then keeps no names of parameters.
  public interface Solver {
    @Task void zero(@Writes List<String> log, int passes);
    @Task default void apply(@Writes List<String> log, Scope scope, float dt) { log.add("apply " + dt); }
  }

  @SuppressWarnings("Weft/Race") @Task public static void move(@Index int i, @Writes List<String> log, float dt) { log.add("move " + dt); }
  @Task @Signal(Stepped.class) public static void collide(@WriteFuture Contacts out, int passes) { out.count += passes; }
}
