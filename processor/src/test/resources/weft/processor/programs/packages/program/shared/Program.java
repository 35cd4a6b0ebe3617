package shared;

import weft.annotations.*;

public class Program {
  @Task @WriteFuture public static java.sql.Date date(@ReadFuture String word) { return new java.sql.Date(word.length()); }
}
