package correct;

import com.badlogic.gdx.Gdx;
import java.util.List;
import weft.annotations.*;

/** Findings that the code says it knows of. */
class Suppressed {
  static class Counter {
    int hits;
    int uses;

    @SuppressWarnings("Weft/Race") void hit() { hits++; }
    @SuppressWarnings("Weft/IncompleteReset") void use() { uses++; }
    void reset() {}
  }

  @SuppressWarnings("Weft/Race") @Task static void onTask(@Reads List<Counter> all) { all.forEach(each -> each.hits++); }

  @Task static void onCallee(@Index int i, @Reads Counter counter) { counter.hit(); }

  @Task static void ofReset(@Scratch Counter counter) { counter.use(); }

  @SuppressWarnings("Weft/WrongThread") @Task static void ofThread() { Gdx.gl.glFlush(); }

  @SuppressWarnings("Weft/SharedPayload") @Task static void ofOldWarning(@Index int i, @WriteFuture List<Integer> out) { out.add(i); }

  @SuppressWarnings("Weft/Race") @Task static void ofBoth(@Index int i, @WriteFuture List<Integer> out) { out.add(i); }

  @SuppressWarnings("Weft/Race")
  static class OnClass {
    @Task static void task(@Reads Counter counter) { counter.hits++; }
  }
}
