import weft.annotations.*;

@Deprecated(forRemoval = true)
class Old {
  int uses;

  @Deprecated Old() {}
  @Deprecated void reset() { uses = 0; }
  @Deprecated void add(Old part) { uses += part.uses; }
  @Deprecated int size() { return 2; }
  @Task @WriteFuture int use() { return 1; }
}
