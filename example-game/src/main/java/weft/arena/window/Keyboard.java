package weft.arena.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import java.util.function.IntConsumer;
import weft.arena.sim.Buttons;

/** Turns keys into the ship's {@link Buttons}, and passes every press on. */
final class Keyboard extends InputAdapter {
  private static final int[] FLYING_KEYS = {
    Keys.LEFT, Keys.A, Keys.RIGHT, Keys.D, Keys.UP, Keys.W, Keys.SPACE, Keys.DOWN, Keys.S
  };

  private final IntConsumer onPress;
  private int tapped;

  Keyboard(IntConsumer onPress) {
    this.onPress = onPress;
  }

  @Override
  public boolean keyDown(int key) {
    tapped |= button(key);
    onPress.accept(key);
    return true;
  }

  /** The buttons that are held, and those that were tapped since the last call. */
  int takeButtons() {
    int buttons = tapped;
    tapped = 0;
    for (int key : FLYING_KEYS) {
      buttons |= Gdx.input.isKeyPressed(key) ? button(key) : 0;
    }
    return buttons;
  }

  void forgetTaps() {
    tapped = 0;
  }

  private static int button(int key) {
    return switch (key) {
      case Keys.LEFT, Keys.A -> Buttons.LEFT;
      case Keys.RIGHT, Keys.D -> Buttons.RIGHT;
      case Keys.UP, Keys.W -> Buttons.THRUST;
      case Keys.DOWN, Keys.S -> Buttons.NOVA;
      case Keys.SPACE -> Buttons.FIRE;
      default -> 0;
    };
  }
}
