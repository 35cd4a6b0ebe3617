package other;

import weft.annotations.*;

public class Audio extends Base {}

abstract class Base {
  @Task public void update() {} // error: update uses Base, which Graph_Steps_OfHiddenBase cannot access
}
