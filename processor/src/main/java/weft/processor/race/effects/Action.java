package weft.processor.race.effects;

/** What an {@link Effect} does. */
public enum Action {
  READ,
  /** Assigns a field or an element. */
  STORE,
  /** Adds to a collection, or the like, of the JDK. */
  APPEND,
  /** Empties one. */
  CLEAR,
  /** Changes one in any other way. */
  CHANGE,
  /** Gives an object to code that was not followed. */
  ESCAPE,
  /** Calls OpenGL or GLFW. It has no place. */
  GRAPHICS,
  /** Moves to another queue, or takes an OpenGL context for its thread. It has no place. */
  SWITCH;

  public boolean writes() {
    return this == STORE || restructures();
  }

  /** Whether it both reads and writes what a JDK object keeps for itself. */
  public boolean restructures() {
    return this == APPEND || this == CLEAR || this == CHANGE;
  }
}
