import java.util.*;
import weft.*;
import weft.annotations.*;

class Clashes {
  static class Foo {}
  static class FOO {}

  @Task static void lower(@WriteFuture Foo out) {}
  @Task static void upper(@WriteFuture FOO out) {} // error: [Weft/NameClash] The future of Clashes.FOO needs the class Future_Clashes_FOO, but the future of Clashes.Foo needs Future_Clashes_Foo
  @Task static void taken(@WriteFuture Random out) {} // error: needs the class Future_Random, but its package has a class Future_Random already

  static class Inner {
    @Task static void run() {}
  }
}

class Clashes_Inner { // error: Clashes_Inner needs the class Tasks_Clashes_Inner, but Clashes.Inner needs Tasks_Clashes_Inner
  @Task static void run() {}
}

class Future_Random {}

class Cased { // error: Cased needs the class Tasks_Cased, but its package has a class tasks_cased already
  @Task static void run() {}
}

class tasks_cased {}
