package shared;

import weft.annotations.*;

/** Shares its package with the program, as main code does with its tests. */
public class Library {
  @Task @WriteFuture public static java.util.Date date() { return new java.util.Date(1); }
  @Task @WriteFuture public static String word() { return "word"; }
}
