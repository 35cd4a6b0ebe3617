package weft.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.math.Frustum;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.lang.reflect.Field;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import weft.Frame;
import weft.Scheduler;
import weft.annotations.Count;
import weft.annotations.Index;
import weft.annotations.Reads;
import weft.annotations.Scratch;
import weft.annotations.Task;
import weft.annotations.Writes;

/**
 * The sample in docs/libgdx.md, and the hazards that it warns of, in the libGDX that we build on.
 */
class LibGdxGuideTest {
  static final class Enemy {
    final Vector2 position = new Vector2();
  }

  @Task
  static void chase(
      @Index int i,
      @Count @Writes Array<Enemy> enemies,
      @Reads Vector2 player,
      @Scratch Vector2 step,
      float distance) {
    Enemy enemy = enemies.get(i);
    step.set(player).sub(enemy.position).limit(distance);
    enemy.position.add(step);
  }

  @Test
  void aParallelForCountsAnArrayAndBringsItsOwnTemporary() {
    Array<Enemy> enemies = Array.with(new Enemy(), new Enemy(), new Enemy());
    try (Scheduler scheduler = Scheduler.builder().threads(2).build();
        Frame frame = scheduler.beginFrame()) {
      Tasks_LibGdxGuideTest.pushChase(frame, enemies, new Vector2(0, 8), 2);
    }
    assertThat(enemies).hasSize(3).allMatch(enemy -> enemy.position.epsilonEquals(0, 2));
  }

  @Test
  void aSecondReaderOfAnArrayBreaksTheFirst() {
    Array<String> array = Array.with("a", "b");
    Iterator<String> first = array.iterator();
    assertThat(array.iterator().next()).isEqualTo("a");
    assertThatThrownBy(first::next)
        .isInstanceOf(GdxRuntimeException.class)
        .hasMessage("#iterator() cannot be used nested.");
  }

  record Hazard(Class<?> owner, String temporary, Runnable call) {}

  static Stream<Hazard> hazards() {
    BoundingBox box = new BoundingBox(new Vector3(3, 4, 5), new Vector3(6, 7, 8));
    Vector2 point = new Vector2(1, 9);
    return Stream.of(
        new Hazard(Vector3.class, "tmpMat", () -> new Vector3(1, 0, 0).rotate(Vector3.Y, 31)),
        new Hazard(
            Quaternion.class,
            "tmp2",
            () -> new Quaternion(Vector3.Y, 32).transform(new Vector3(1, 0, 0))),
        new Hazard(Matrix4.class, "quat", () -> new Matrix4().setToRotation(Vector3.Y, 33)),
        new Hazard(Frustum.class, "tmpV", () -> new Frustum().boundsInFrustum(box)),
        new Hazard(Ray.class, "tmp", () -> new Ray(box.min, box.max).mul(new Matrix4())),
        new Hazard(
            Intersector.class,
            "v2a",
            () -> Intersector.distanceSegmentPoint(Vector2.Zero, new Vector2(5, 5), point)));
  }

  @ParameterizedTest
  @MethodSource("hazards")
  void aCallOnPrivateObjectsWritesAStaticTemporary(Hazard hazard) throws Exception {
    Field field = hazard.owner.getDeclaredField(hazard.temporary);
    field.setAccessible(true);
    String before = field.get(null).toString();
    hazard.call.run();
    assertThat(field.get(null).toString()).isNotEqualTo(before);
  }
}
