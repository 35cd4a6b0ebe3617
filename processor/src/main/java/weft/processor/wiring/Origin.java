package weft.processor.wiring;

import com.sun.source.tree.MethodInvocationTree;

/**
 * A call that gives a new future.
 *
 * @param type the future's class, such as {@code Future_Models}
 * @param by the task whose stub is called, or the name of the factory method
 */
record Origin(MethodInvocationTree call, Kind kind, String type, String by) {
  enum Kind {
    /** {@code Future_X.create}: empty, and open to writers. */
    CREATED,
    /** {@code Future_X.of}: holds the caller's object, and is open to writers. */
    WRAPPED,
    /** A stub's result: has its one writer, and is sealed. */
    RETURNED
  }
}
