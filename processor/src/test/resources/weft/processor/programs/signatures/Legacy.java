import weft.annotations.*;

@SuppressWarnings({"deprecation", "removal", "all"})
class Legacy {
  @Deprecated
  @Task
  static void fill(@Index int i, @Count Old counted, @Scratch Old spare, @WriteFuture(merge = "add") Old out) {
    out.uses++;
  }
}
