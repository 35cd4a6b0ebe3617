package weft;

/** The class of {@link Dependency#DONE}. */
final class Done implements TaskHandle {
  @Override
  public boolean isDone() {
    return true;
  }

  @Override
  public String toString() {
    return "DONE";
  }
}
