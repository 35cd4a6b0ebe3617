package weft.processor.report;

import static weft.processor.report.Tag.INCOMPLETE_RESET;
import static weft.processor.report.Tag.RACE;
import static weft.processor.report.Tag.WRONG_THREAD;

import java.util.List;
import java.util.Locale;

/**
 * The findings in the bodies of methods: what is wrong, then the calls that lead there, then what
 * to do.
 */
public enum BodyMessage {
  WRITES_READ_RESOURCE(
      RACE,
      "%s declares @Reads %s, but writes %s.",
      "Work on a copy or a @Scratch object, or declare @Writes %2$s."),
  WRITES_READ_RECEIVER(
      RACE,
      "%s declares @Reads on its receiver, but writes %3$s.",
      "Work on a copy or a @Scratch object, or put @Writes on the method."),
  WRITES_READ_FUTURE(
      RACE,
      "%s declares @ReadFuture %s, but writes %s.",
      "All readers share the payload. Work on a copy, or change it in a task with @WriteFuture."),
  WRITES_READ_CLASS(
      RACE,
      "%s declares @Reads(%s.class), but writes %s.",
      "Work on a copy or a @Scratch object, or declare @Writes(%2$s.class)."),
  READER_TAKES_ITERATOR(
      RACE,
      "%s only reads %s, but its loop writes %s.",
      "libGDX hands all loops the same two iterators. Loop by index, or make an iterator of your own."),

  BATCHES_SHARE(
      RACE,
      "The batches of %s all write %s, at the same time.",
      "Keep to what the index owns. Return a number from a method with @WriteFuture(merge = \"sum\"), collect objects in a merged @WriteFuture parameter, and take temporaries from @Scratch."),
  BATCHES_SHARE_PAYLOAD(
      RACE,
      "The batches of %s all write %s, at the same time.",
      "Give each a part of its own with @WriteFuture(merge = \"%3$s\")."),
  BATCHES_SHARE_STATIC(
      RACE,
      "The batches of %s all write the static %s, at the same time.",
      "Use a @Scratch object or a merged @WriteFuture in its place, or a method that does without it."),
  BATCHES_TAKE_ITERATOR(
      RACE,
      "The batches of %s all write %s, at the same time.",
      "libGDX hands all loops the same two iterators. Loop by index, or make an iterator of your own."),

  TASKS_SHARE(
      RACE,
      "%s writes %s, which %s %s, and nothing in %s orders the two.",
      "Declare %6$s in both: with @Writes where it is written, and with @Reads where it is only read."),
  TASKS_SHARE_STATIC(
      RACE,
      "%s writes the static %s, which %s %s, and nothing in %s orders the two.",
      "Give each a @Scratch object in its place, or let both declare one token object with @Writes."),
  INSTANCES_SHARE(
      RACE,
      "%s writes %s in each instance of the step %s, and nothing orders the instances.",
      "Declare it with @Writes, or use a @Scratch object in its place."),

  NEVER_RESET(
      INCOMPLETE_RESET,
      "%s adds to %s, but %s.%s never touches %s.",
      "Weft reuses the object, so the next user finds what this one added. Reset %5$s in %4$s."),

  GRAPHICS_OFF_MAIN(
      WRONG_THREAD,
      "%s may run on any thread, but reaches %s.",
      "Give it @Task(queue = Queues.MAIN). In a fiber, make the call inside runOn(Queues.MAIN, ...)."),

  CHILD_IN_GRAPH(
      Tag.RUNS_TWICE,
      "%s pushes %s, which %s also runs, as it does every task of %s.",
      "Move %2$s to a class that is no part of the graph."),

  SWAPPED_ARGUMENTS(
      Tag.SWAPPED_ARGUMENTS,
      "This call of %s passes %s.",
      "After the launch, it takes %3$s. Pass them in that order.");

  private final Tag tag;
  private final String problem;
  private final String remedy;

  BodyMessage(Tag tag, String problem, String remedy) {
    this.tag = tag;
    this.problem = problem;
    this.remedy = remedy;
  }

  public Tag tag() {
    return tag;
  }

  /**
   * The text, with its tag.
   *
   * @param traces a line for each chain of calls; an empty one is left out
   */
  public String format(List<String> traces, Object... arguments) {
    StringBuilder text = new StringBuilder("[" + tag.label() + "] ");
    text.append(String.format(Locale.ROOT, problem, arguments));
    for (String trace : traces) {
      text.append(trace.isEmpty() ? "" : "\n" + trace);
    }
    return text.append('\n').append(String.format(Locale.ROOT, remedy, arguments)).toString();
  }
}
