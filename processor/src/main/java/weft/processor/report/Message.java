package weft.processor.report;

import static weft.processor.report.Tag.CYCLE;
import static weft.processor.report.Tag.INVALID_TASK;
import static weft.processor.report.Tag.MANY_WRITERS;
import static weft.processor.report.Tag.NAME_CLASH;
import static weft.processor.report.Tag.NO_WRITER;
import static weft.processor.report.Tag.SELF_DEPENDENCY;
import static weft.processor.report.Tag.SHARED_PAYLOAD;
import static weft.processor.report.Tag.UNREAD_FUTURE;
import static weft.processor.report.Tag.WRITE_AFTER_READ;

import java.util.Locale;
import weft.processor.model.Site;

/** Every diagnostic: a line that says what is wrong, then one that says what to do. */
public enum Message {
  PRIVATE_TASK(
      INVALID_TASK, "%s is private, so its stub cannot call it.", "Remove the private modifier."),
  PRIVATE_OWNER(
      INVALID_TASK,
      "%s is private or inside a private class, so generated code cannot use it.",
      "Remove the private modifier."),
  LOCAL_OWNER(
      INVALID_TASK,
      "%s is in a local or anonymous class, which generated code cannot name.",
      "Move it to a top-level or member class."),
  INACCESSIBLE_TYPE(
      INVALID_TASK,
      "%s uses %s, which %s cannot access.",
      "Make %2$s public, or package-private if it is in the same package."),
  STRAY(
      INVALID_TASK,
      "%s has no effect, because %s is not a task.",
      "Add @Task to the method, or remove %1$s."),
  STRAY_ON_CONSTRUCTOR(
      INVALID_TASK, "%s has no effect, because a constructor cannot be a task.", "Remove %1$s."),
  CONTRADICTION(INVALID_TASK, "%s has both %s and %s.", "Keep one of them."),
  RESULT_WITHOUT_FUTURE(
      INVALID_TASK,
      "%s returns %s, but nothing would receive it.",
      "Add @WriteFuture to the method, or make it void."),
  FUTURE_WITHOUT_RESULT(
      INVALID_TASK,
      "%s has @WriteFuture, but returns nothing.",
      "Return a value, move @WriteFuture to a parameter, or use @Signal."),
  RESULT_OF_LOOP(
      INVALID_TASK,
      "%s is a parallel for, so it has no one value to return.",
      "Make it void, and collect its results in a @WriteFuture(merge = \"...\") parameter."),
  MERGED_RESULT(
      INVALID_TASK,
      "%s returns its payload, so there are no parts to merge.",
      "Remove merge, or write to a @WriteFuture(merge = \"%s\") parameter instead."),
  STATIC_RESOURCE(
      INVALID_TASK,
      "%s is static, so there is no receiver for %s to declare.",
      "Move %2$s to a parameter."),
  PRIMITIVE_RESOURCE(
      INVALID_TASK,
      "%s is a primitive, which is copied and so cannot be a resource.",
      "Remove %s."),
  INDEX_NOT_INT(INVALID_TASK, "%s has %s, but its type is %s.", "Declare it as int."),
  LOOP_SHAPE(
      INVALID_TASK,
      "%s has %s.",
      "A parallel for takes one @Index, or else one @RangeStart and one @RangeEnd."),
  NOT_A_LOOP(
      INVALID_TASK,
      "%s has %s, but is not a parallel for.",
      "Add an @Index parameter, or remove %2$s."),
  NEGATIVE_BATCH(
      INVALID_TASK, "%s has batch = %s.", "Give a positive size, or 0 for an adaptive one."),
  SECOND_COUNT(INVALID_TASK, "%s has more than one @Count.", "Keep one of them."),
  NOTHING_TO_COUNT(
      INVALID_TASK,
      "%s has @Count, but %s has no accessible length, size() or size of type int.",
      "Remove @Count, and the stub takes the count as a parameter."),
  COUNT_OF_EMPTY(
      INVALID_TASK,
      "%s has @Count, but each batch gets an empty one of its own.",
      "Move @Count to what the task goes through, or remove it and pass the count to the stub."),
  FIBER_LOOP(
      INVALID_TASK,
      "%s is a parallel for, which cannot pause.",
      "Take a Scope instead of the Fiber, and push a fiber to it."),
  CANNOT_BUILD(
      INVALID_TASK,
      "%s is filled in place, but %s has no accessible constructor without arguments.",
      "Use a class that has one, or return the value from a @WriteFuture method."),
  FUTURE_FOR_PAYLOAD(
      INVALID_TASK,
      "%s is declared as %s, but a task receives the payload, not the future.",
      "Declare it with the type of the payload. Only the stub takes the future."),
  CANNOT_BUILD_SCRATCH(
      INVALID_TASK,
      "%s has @Scratch, but %s has no accessible constructor without arguments.",
      "Use a class that has one."),
  CANNOT_MERGE(
      INVALID_TASK,
      "%s is merged with \"%s\", but %s has no accessible instance method %2$s(%3$s).",
      "Add that method, or name one that adds a part to the whole."),
  VOID_LITERAL(
      INVALID_TASK,
      "%s names void.class in %s.",
      "Name a class or interface, such as an empty one."),
  TOO_MANY_PARAMETERS(
      INVALID_TASK,
      "%s would need %s parameter slots, and the JVM allows 255 (a long or double takes two).",
      "Gather some of the arguments in an object."),
  CANNOT_WRITE(
      INVALID_TASK,
      "%s could not be written: %s",
      "Check that the folder for generated sources is writable, and is not among the sources."),
  COMPACT_SOURCE(
      INVALID_TASK,
      "%s is the class of a compact source file, which generated code cannot name.",
      "Declare the class, as in an ordinary source file."),
  SHARED_PACKAGE(
      INVALID_TASK,
      "The package %s is in two modules of this compilation, so its generated code has no one place.",
      "Compile the modules one at a time, or rename one of the packages."),
  OLD_SOURCE(
      INVALID_TASK,
      "%s is compiled as Java %s, and Weft needs 17 or later.",
      "Set release, or sourceCompatibility, to 17."),
  LATE_TYPE(
      INVALID_TASK,
      "%s uses a type that was generated only after Weft had stopped waiting for it.",
      "Use another type, or generate that one in an earlier module."),
  GENERIC_IN_GRAPH(
      INVALID_TASK,
      "%s is generic, and %s cannot choose its type arguments.",
      "Call it from a task that is not generic, or move it out of the graph."),
  INACCESSIBLE_TASK(
      INVALID_TASK, "%s cannot call %s, which is in another package.", "Make %2$s public."),
  INCLUDE_NOT_A_CLASS(
      INVALID_TASK, "%s includes %s, which is not a class.", "Name a class that has tasks."),
  INCLUDE_WITHOUT_STUBS(
      INVALID_TASK,
      "%s includes %s, but %s is missing or out of date, or uses a class that is missing.",
      "Compile %2$s with Weft's processor, and put it and what it uses on the class path."),
  AMBIGUOUS_PORT(
      INVALID_TASK,
      "%s.class in the %s of %s could mean %s.",
      "List %1$s.class once for each of them, or give the one that is meant a type of its own."),
  REPEATED_PORT(
      INVALID_TASK,
      "%s lists %s.class twice among its inputs and outputs.",
      "List it once: in outputs if a task of the graph writes it, and otherwise in inputs."),

  STUB_CLASH(
      NAME_CLASH,
      "%s and %s would both get the stub %s.",
      "Rename one of the methods: stubs cannot be told apart by the types of their futures."),
  CLASS_CLASH(
      NAME_CLASH,
      "%s needs the class %s, but %s needs %s.",
      "Rename one of them: the names must differ in more than letter case."),
  CLASS_EXISTS(
      NAME_CLASH,
      "%s needs the class %s, but its package has a class %s already.",
      "Rename one of the classes."),
  PARAMETER_CLASH(
      NAME_CLASH,
      "%s.push would take %s both as %s, for %s, and as %s, for %s.",
      "Rename one of the parameters: a graph takes those of one name as one."),

  SHARED_COLLECTION(
      SHARED_PAYLOAD,
      "The batches of %s would all fill one %s, at the same time.",
      "Give each a part of its own with @WriteFuture(merge = \"%s\")."),

  NO_WRITER_IN_GRAPH(
      NO_WRITER,
      "%s %s %s, but no task of %s writes it.%s",
      "Add a task with %s, include the class that has one, or list %s.class in inputs."),
  ONLY_SIGNALLED(
      NO_WRITER,
      "%s reads %s, but the tasks of %s only signal it, and no empty one can be built.",
      "Use @After(%s.class) instead, or return the value from a @WriteFuture method."),
  UNWRITTEN_OUTPUT(
      NO_WRITER,
      "%s lists %s.class in outputs, but none of its tasks writes it.%s",
      "Add a task with @WriteFuture %2$s, or take it out of outputs."),
  GRAPH_CYCLE(
      CYCLE,
      "The tasks of %s wait for each other, so none of these could start:%s",
      "Remove one of these waits. Make lasting state a resource, with @Reads and @Writes,"
          + " or tell two futures apart by name: @WriteFuture(\"next\")."),
  SECOND_WRITER(
      MANY_WRITERS,
      "%s %s %s, but %s returns it, and a returned future has no other writer.",
      "Let both fill a @WriteFuture parameter, or tell the futures apart by name:"
          + " @WriteFuture(\"other\")."),
  RETURNED_INPUT(
      MANY_WRITERS,
      "%s returns %s as a new future, but the caller of %s passes one in as well.",
      "Fill a @WriteFuture parameter instead, or take %s.class out of inputs."),
  UNREAD_IN_GRAPH(
      UNREAD_FUTURE,
      "%s %s %s, but no task of %s reads it.",
      "Add a reader, list %s.class in outputs, or add @SuppressWarnings(\"Weft/UnreadFuture\")."),
  UNREAD_INPUT(
      UNREAD_FUTURE,
      "%s lists %s.class in inputs, but none of its tasks reads it.",
      "Add a reader, or take it out of inputs."),

  WIRED_NO_WRITER(
      NO_WRITER,
      "%s %s %s, but no task %5$s it after its creation (%4$s).",
      "Push a task that %5$s it before %1$s."),
  WIRED_WRITER_ELSEWHERE(
      NO_WRITER,
      "%s %s %s, but %s (%s) %s it only later or on another path.",
      "Push %4$s first: a task waits only for the writers that were pushed before it."),
  WIRED_WRITE_AFTER_READ(
      WRITE_AFTER_READ,
      "%s %s %s, but %s (%s) has already used it, which sealed it.",
      "Push %1$s before that use, or give it a new future."),
  WIRED_WRITE_TO_RESULT(
      WRITE_AFTER_READ,
      "%s %s %s, which %s (%s) returns, and a returned future has no other writer.",
      "Give %1$s a future from %6$s.create, or let both fill a @WriteFuture parameter."),
  WIRED_SELF_DEPENDENCY(
      SELF_DEPENDENCY,
      "%s both %s and %s %s, so it would wait for itself.",
      "Pass two different futures. To change a payload in place, @WriteFuture alone is enough."),
  WIRED_UNREAD_FUTURE(
      UNREAD_FUTURE,
      "%s %s %s, but nothing reads it or waits for it.",
      "Push a reader, or add @SuppressWarnings(\"Weft/UnreadFuture\") to the variable.");

  private final Tag tag;
  private final String template;

  Message(Tag tag, String problem, String remedy) {
    this.tag = tag;
    this.template = problem + "\n" + remedy;
  }

  /** A line that offers a future in place of one that nothing writes. */
  public static String nearMatch(String future, String writer) {
    return "\nDid you mean " + future + ", written by " + writer + "?";
  }

  /** A line of a cycle. */
  public static String cycleEdge(
      String reader, String reads, String future, String writer, String writes) {
    return "\n  " + reader + " " + reads + " " + future + ", which " + writer + " " + writes;
  }

  public Tag tag() {
    return tag;
  }

  /** The text, with its tag. */
  public String format(Object... arguments) {
    return "[" + tag.label() + "] " + String.format(Locale.ROOT, template, arguments);
  }

  /** The diagnostic for a place. */
  public Problem at(Site site, Object... arguments) {
    return new Problem(tag, format(arguments), site);
  }
}
