package weft.processor.report;

import static weft.processor.report.Tag.CYCLE;
import static weft.processor.report.Tag.IGNORED_DECLARATION;
import static weft.processor.report.Tag.IGNORED_TASK;
import static weft.processor.report.Tag.INVALID_TASK;
import static weft.processor.report.Tag.MANY_WRITERS;
import static weft.processor.report.Tag.NAME_CLASH;
import static weft.processor.report.Tag.NO_WRITER;
import static weft.processor.report.Tag.SELF_DEPENDENCY;
import static weft.processor.report.Tag.SHARED_PAYLOAD;
import static weft.processor.report.Tag.UNBOUND;
import static weft.processor.report.Tag.UNREAD_FUTURE;
import static weft.processor.report.Tag.WRITE_AFTER_READ;

import java.util.List;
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
  UNFOLDED_RESULT(
      INVALID_TASK,
      "%s is a parallel for, so it returns many values, and nothing says how to fold them.",
      "Declare it with @WriteFuture(merge = \"%s\"), or with %s."),
  WRONG_REDUCTION(
      INVALID_TASK, "%s returns %s, which merge = \"%s\" cannot fold.", "Use \"%s\", or %s."),
  FOLD_WITHOUT_LOOP(
      INVALID_TASK,
      "%s has merge = \"%s\", but is not a parallel for, so it returns one value only.",
      "Add an @Index parameter, or remove merge."),
  PRIMITIVE_PART(
      INVALID_TASK,
      "%s has the type %s, which cannot be changed in place.",
      "Remove the parameter, and return the value from a method with %s."),
  CONDITION_NOT_BOOLEAN(
      INVALID_TASK, "%s has @RunIf, but its type is %s.", "Declare it as boolean."),
  CONDITIONAL_RESULT(
      INVALID_TASK,
      "%s has @RunIf and returns a value, so its future would have none when it does not run.",
      "Remove @RunIf and return a default, or fill a @WriteFuture parameter instead."),
  CLASSES_ON_PARAMETER(
      INVALID_TASK,
      "%s names a class in %s, but on a parameter that declares the argument.",
      "Move %2$s(%s.class) to the method, or leave the class out."),
  MERGED_RESULT(
      INVALID_TASK,
      "%s returns its payload, so there are no parts to merge.",
      "Remove merge, or write to a @WriteFuture(merge = \"%s\") parameter instead."),
  STATIC_RESOURCE(
      INVALID_TASK,
      "%s is static, so there is no receiver for %s to declare.",
      "Move %2$s to a parameter, or name the classes that it means: %2$s(Transform.class)."),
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
  CANNOT_BUILD_IN_LOOP(
      INVALID_TASK,
      "%s is built by Weft, but %s has no accessible constructor without arguments.",
      "Use a class that has one, or make it a resource with @Writes."),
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
  GRAPH_TOO_WIDE(
      INVALID_TASK,
      "%s.push would need %s parameter slots, and the JVM allows 255 (a long or double takes two).",
      "Gather the arguments in a class, and name it in from."),
  TOO_MANY_MEMBERS(
      INVALID_TASK,
      "%s has %s parameters, and a graph may have %s.",
      "Gather some of the arguments in an object, or split the graph in two."),
  FROM_NOT_A_CLASS(
      INVALID_TASK,
      "%s lists %s in from, which is not a class.",
      "Name a class whose members hold the graph's arguments."),
  REPEATED_SOURCE(INVALID_TASK, "%s lists %s.class twice in from.", "List it once."),
  STEP_NOT_A_CLASS(
      INVALID_TASK, "The step %s is not a class.", "Name a class that has tasks, or a @TaskGraph."),
  EMPTY_STEP(
      INVALID_TASK,
      "The step %s has no task, and inherits none.",
      "Add @Task to the methods that should run, or remove the step."),
  NOT_A_NAME(
      INVALID_TASK,
      "The step %s names \"%s\", which is not the name of a parameter.",
      "Give a plain name, such as that of a member of a from class, and put any logic in that member."),
  TIMES_AND_EACH(
      INVALID_TASK,
      "The step %s has both times and each.",
      "Keep one of them, and put the other on a step of a graph around or inside this one."),
  EACH_WITHOUT_AS(
      INVALID_TASK,
      "The step %s has each = \"%s\", but no parameter to receive the element.",
      "Name that parameter in as, or use times."),
  AS_WITHOUT_EACH(
      INVALID_TASK,
      "The step %s has as = \"%s\", but nothing to go through.",
      "Name an array or a list in each, or remove as."),
  NOT_INDEXED(
      INVALID_TASK,
      "The step %s goes through %s, but %s has no accessible size and get(int).",
      "Make it an array or a list, or give its class those two."),
  WRONG_ELEMENT(
      INVALID_TASK,
      "The step %s takes %s as %s, but each element of %s is %s.",
      "Change one of the two types, or name another parameter in as."),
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

  SURPLUS_IN_OVERRIDE(
      IGNORED_DECLARATION,
      "%s declares %s, but it is pushed as %s, which does not.",
      "Declare it on that task too. Or add @Task here, and push this class's stub or list the class"
          + " in a graph's steps."),
  RESOURCE_VARARGS(
      IGNORED_DECLARATION,
      "%s on the varargs %s of %s declares only the temporary array, not its elements.",
      "Give each resource a parameter of its own, or declare them at the push with Launch.%s."),

  NO_MEMBER(
      UNBOUND,
      "%s needs %s, but that is no member of %s.%s",
      "Add a field or a getter of that name, or rename the parameter."),
  NO_MEMBER_FOR_STEP(
      UNBOUND,
      "%s needs %s, but that is no member of %s.%s",
      "Add a field or a getter of that name, or correct the name in @Step."),
  BOUND_TWICE(
      UNBOUND,
      "%s needs %s, which could be %s.",
      "Rename one of the members, so that only one class in from has it."),
  WRONG_MEMBER_TYPE(
      UNBOUND,
      "%s needs %s as %s, but %s is %s.",
      "Change one of the two types, or rename the parameter."),
  INACCESSIBLE_MEMBER(
      UNBOUND,
      "%s needs %s, but %4$s cannot access %3$s.",
      "Make it public, or package-private if it is in the same package, or add a getter."),
  THROWING_MEMBER(
      UNBOUND,
      "%s needs %s, but %s throws %s, which a push cannot.",
      "Catch the exception in that method, or keep the value in a field."),
  NO_RECEIVER(
      UNBOUND,
      "%s runs on a %3$s, but no member of %4$s is one.",
      "Add a field such as %3$s %2$s, or list %3$s.class in from."),
  MANY_RECEIVERS(
      UNBOUND,
      "%s runs on a %3$s, which could be %4$s.",
      "Leave only one of them accessible. To run it on all, put them in a list, and use a step with"
          + " each and as = \"%2$s\"."),
  NO_ELEMENT(
      UNBOUND,
      "The step %s has as = \"%s\", but none of its tasks has a parameter of that name.%s",
      "Name the parameter that should receive the element."),

  REORDERED(
      Tag.REORDERED,
      "%s moves up before its reader %s, and so runs before %s, with which it conflicts over %s.",
      "List the classes of %5$s in steps, which keeps that order, or declare the reader last."),
  INCLUDED_NOTHING(
      IGNORED_TASK,
      "%s includes %s, which declares no task.",
      "Add @Task to the methods that should run, or take it out of include."),
  INCLUDED_INHERITS(
      IGNORED_TASK,
      "%s includes %s, but not the task that it inherits, %s.",
      "List it in steps, which brings inherited tasks: @Step(%2$s.class)."),
  OWN_CLASS_INHERITS(
      IGNORED_TASK,
      "%s leaves out the task that %s inherits, %s.",
      "Move @TaskGraph to another class, and list this one in its steps: @Step(%2$s.class)."),
  INCLUDED_GRAPH(
      IGNORED_TASK,
      "%s includes the tasks that %s declares, but not those of %s, which that graph lists.",
      "List it in steps, which brings its whole graph: @Step(%2$s.class)."),
  INCLUDED_TWICE(
      IGNORED_TASK,
      "%s has %s twice, but its tasks run only once.",
      "List it once. To run them twice, list it twice in steps."),
  SHARED_COUNT(
      Tag.SHARED_COUNT,
      "%s and %s share the count %s of %s, only because the methods have one name.",
      "Put @Count on what each goes through, or rename one of the methods."),

  NO_WRITER_IN_GRAPH(
      NO_WRITER,
      "%s %s %s, but no task of %s writes it.%s",
      "Add a task with %s, list the class that has one in steps, or list %s.class in inputs."),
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
  CONFLICT_CYCLE(
      CYCLE,
      "The tasks of %s cannot be put in order without reversing two that conflict:%s",
      "List each writer before its readers, or stop one of these tasks from using that resource."),
  GRAPH_IN_ITSELF(
      CYCLE,
      "The step %s contains %s, so that graph would contain itself.",
      "Remove the step. To run tasks again, use times."),
  SKIPPED_RESULT(
      NO_WRITER,
      "The step %s has runIf, so nothing writes %s when %s, which returns it, does not run.",
      "Let that task fill a @WriteFuture parameter, which then stays empty, or remove runIf."),
  REPEATED_RESULT(
      MANY_WRITERS,
      "The step %s repeats, but %3$s returns %2$s, and a returned future has no other writer.",
      "Let that task fill a @WriteFuture parameter, which the instances then write in turn."),
  REPEATED_SEAL(
      WRITE_AFTER_READ,
      "The step %s repeats, but it reads the %s that %s writes, so its next instance could not write it.",
      "Keep one future inside the step and write another for the outside, or move the reader out of it."),
  SEALED_TWICE(
      WRITE_AFTER_READ,
      "The step %s writes and reads %s, but so does the step %s, which leaves it sealed.",
      "Keep one future inside each step and write another for the outside, or move the readers out."),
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

  /** A line that offers other names, or nothing. */
  public static String nearMatches(List<String> names) {
    return names.isEmpty() ? "" : "\nDid you mean " + String.join(" or ", names) + "?";
  }

  /** A line of a cycle that stands for a resource. */
  public static String conflictEdge(String later, String earlier, String resource) {
    return "\n  " + later + " follows " + earlier + ", with which it conflicts over " + resource;
  }

  /** A line of a cycle that stands for a future. */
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
