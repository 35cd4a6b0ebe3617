package game;

import static library.Future_Jobs_Data.create;
import static library.Tasks_Jobs.*;

import java.util.function.Consumer;
import java.util.function.Supplier;
import library.*;
import library.Jobs.Data;
import weft.*;

/** One case a method. A line that must be reported ends in its tag; every other must not be. */
abstract class Cases {
  Frame frame;
  Future_Jobs_Data field;

  abstract boolean flip();

  abstract int number();

  abstract Scheduler scheduler();

  abstract void fill(TaskFuture<Data> future);

  static class Lookalike {
    static void pushRead(Launch launch, TaskFuture<Data> in) {}
  }

  void writersThenReaders() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushMerge(frame, f);
    pushRead(frame, f);
    pushRead(frame, f);
  }

  void readOfNothing() {
    var f = Future_Jobs_Data.create(frame);
    pushRead(frame, f); // NoWriter
  }

  void oneMistakeGivesOneError() {
    var f = Future_Jobs_Data.create(frame);
    pushRead(frame, f); // NoWriter
    pushRead(frame, f);
    pushWrite(frame, f);
  }

  void wrongFutureGivesNoWarningForTheRightOne() {
    var f = Future_Jobs_Data.create(frame);
    var g = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, g); // NoWriter
  }

  void qualifiedStub() {
    var f = Future_Jobs_Data.create(frame);
    Tasks_Jobs.pushRead(frame, f); // NoWriter
  }

  void staticallyImportedFactory() {
    TaskFuture<Data> f = create(frame);
    pushRead(frame, f); // NoWriter
  }

  void futureThatIsNeverStored() {
    pushRead(frame, Future_Jobs_Data.create(frame)); // NoWriter
    pushWrite(frame, Future_Jobs_Data.create(frame));
  }

  void writeAfterRead() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void mergeAfterRead() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
    pushMerge(frame, f); // WriteAfterRead
  }

  void signalThenFollow() {
    var f = Future_Jobs_Done.create(frame);
    pushSignal(frame, f);
    pushFollow(frame, f);
  }

  void followOfNothing() {
    var f = Future_Jobs_Done.create(frame);
    pushFollow(frame, f); // NoWriter
  }

  void signalAfterFollow() {
    var f = Future_Jobs_Done.create(frame);
    pushSignal(frame, f);
    pushFollow(frame, f);
    pushSignal(frame, f); // WriteAfterRead
  }

  void receiverCountAndVarargs() {
    var f = Future_Jobs_Data.create(frame);
    pushLoop(frame, new Jobs(), 3, "label", f, 1, 2); // NoWriter
  }

  void readsWhatItWrites() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushCopy(frame, f, f); // SelfDependency
  }

  void readsWhatOnlyItWrites() {
    var f = Future_Jobs_Data.create(frame);
    pushCopy(frame, f, f); // SelfDependency
  }

  void followsWhatItSignals() {
    var f = Future_Jobs_Done.create(frame);
    pushRelay(frame, f, f); // SelfDependency
  }

  void readsAnAliasOfWhatItWrites() {
    var f = Future_Jobs_Data.create(frame);
    var g = f;
    pushCopy(frame, f, g); // SelfDependency
  }

  void readsWhatItMayWrite() {
    var f = Future_Jobs_Data.create(frame);
    var g = Future_Jobs_Data.create(frame);
    pushWrite(frame, g);
    pushCopy(frame, f, flip() ? f : g);
    pushRead(frame, f);
  }

  void aliasesOnEveryPath() {
    var f = Future_Jobs_Data.create(frame);
    var g = Future_Jobs_Data.create(frame);
    var both = flip() ? f : g;
    var same = both;
    pushCopy(frame, both, same); // SelfDependency
  }

  void returnedFutureIsWritten() {
    var f = pushMake(frame);
    pushRead(frame, f);
    pushRead(frame, pushMake(frame));
  }

  void returnedFutureIsSealed() {
    var f = pushMake(frame);
    pushWrite(frame, f); // WriteAfterRead
  }

  void returnedFutureMayBeDropped() {
    var f = pushMake(frame);
    pushMake(frame);
  }

  void wrappedValueNeedsNoWriter() {
    var f = Future_Jobs_Data.of(frame, new Data());
    pushRead(frame, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void wrappedValueNeedsNoReader() {
    var f = Future_Jobs_Data.of(frame, new Data());
    pushWrite(frame, f);
  }

  void unread() {
    var f = Future_Jobs_Data.create(frame); // UnreadFuture
    pushWrite(frame, f);
  }

  void unreadSignal() {
    var f = Future_Jobs_Done.create(frame); // UnreadFuture
    pushSignal(frame, f);
  }

  void readOnOnePath() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    if (flip()) pushRead(frame, f);
  }

  void readByItsOwnMethods() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    f.get();
    var g = Future_Jobs_Data.create(frame);
    pushWrite(frame, g);
    g.isDone();
  }

  void suppressedOnTheVariable() {
    @SuppressWarnings("Weft/UnreadFuture")
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
  }

  @SuppressWarnings({"unused", "Weft/UnreadFuture"})
  void suppressedOnTheMethod() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
  }

  @SuppressWarnings("unused")
  void otherSuppressionsDoNotCount() {
    var f = Future_Jobs_Data.create(frame); // UnreadFuture
    pushWrite(frame, f);
  }

  void suppressedOnTheClass() {
    @SuppressWarnings("Weft/UnreadFuture")
    class Quiet {
      void wire() {
        var f = Future_Jobs_Data.create(frame);
        pushWrite(frame, f);
      }
    }
  }

  @SuppressWarnings("Weft/NoWriter")
  void errorsCannotBeSuppressed() {
    var f = Future_Jobs_Data.create(frame);
    pushRead(frame, f); // NoWriter
  }

  void awaitSeals() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    frame.await(f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void awaitOfNothingIsDone() {
    var f = Future_Jobs_Data.create(frame);
    frame.await(f);
  }

  void combineSeals() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    frame.combine(Dependency.DONE, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void afterOptionSeals() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    frame.after(f).on("work").push("lambda", scope -> {});
    pushWrite(frame, f); // WriteAfterRead
  }

  void afterOptionOnItsOwnWriter() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame.after(f), f); // SelfDependency
  }

  void signalOptionWrites() {
    var f = Future_Jobs_Data.create(frame);
    frame.signal(f).parallelFor("lambda", 1, i -> {});
    pushRead(frame, f);
  }

  void signalOptionOnItsOwnReader() {
    var f = Future_Jobs_Data.create(frame);
    pushRead(frame.signal(f), f); // SelfDependency
  }

  void signalOptionAfterRead() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
    pushSignal(frame.signal(f), Future_Jobs_Done.create(frame)); // WriteAfterRead
  }

  void optionKeptInAVariable() {
    var f = Future_Jobs_Data.create(frame);
    Launch launch = frame.signal(f);
    pushMake(launch);
    pushRead(frame, f);
  }

  void graphInputNeedsAWriter() {
    var f = Future_Jobs_Data.create(frame);
    Graph_Jobs_Consumer.push(frame, f); // NoWriter
  }

  void graphFromAnObjectHasItsFuturesAfterThat() {
    var in = Future_Jobs_Data.create(frame);
    var done = Future_Jobs_Done.create(frame);
    Graph_Jobs_Stepped.push(frame, new Jobs.Source(), in, done); // NoWriter
    pushFollow(frame, done);
  }

  void reductionReturnsASealedFuture() {
    var any = pushAny(frame, 8);
    var f = Future_Jobs_Data.create(frame);
    pushMaybe(frame, any, f);
    pushRead(frame, f);
  }

  void conditionNeedsAWriter() {
    var on = Future_Boolean.create(frame);
    pushMaybe(frame, on, field); // NoWriter
  }

  void graphOutputIsAWriter() {
    var f = Future_Jobs_Data.create(frame);
    Graph_Jobs_Producer.push(frame, f);
    pushWrite(frame, f);
    Graph_Jobs_Consumer.push(frame, f);
    Graph_Jobs_Producer.push(frame, f); // WriteAfterRead
  }

  void graphThatReturnsItsOutputSealsIt() {
    var f = Future_Jobs_Data.create(frame);
    Graph_Jobs_Returner.push(frame, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void graphThatReadsItsOutputSealsIt() {
    var f = Future_Jobs_Data.create(frame);
    Graph_Jobs_Both.push(frame, f);
    pushRead(frame, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void writtenOnOneBranch() {
    var f = Future_Jobs_Data.create(frame);
    if (flip()) pushWrite(frame, f);
    pushRead(frame, f);
  }

  void writtenOnTheOtherBranch() {
    var f = Future_Jobs_Data.create(frame);
    if (flip()) pushWrite(frame, f);
    else pushRead(frame, f); // NoWriter
  }

  void readOnOneBranch() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    if (flip()) pushRead(frame, f);
    pushWrite(frame, f);
  }

  void readOnBothBranches() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    if (flip()) pushRead(frame, f);
    else frame.await(f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void writerReturns() {
    var f = Future_Jobs_Data.create(frame);
    if (flip()) {
      pushWrite(frame, f);
      return;
    }
    pushRead(frame, f); // NoWriter
  }

  void writerThrows() {
    var f = Future_Jobs_Data.create(frame);
    if (flip()) {
      pushWrite(frame, f);
      throw new IllegalStateException();
    }
    pushRead(frame, f); // NoWriter
  }

  void shortCircuit() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    boolean done = flip() && pushRead(frame, f).isDone();
    done = flip() || pushRead(frame, f).isDone();
    pushWrite(frame, f);
  }

  void leftOperandAlwaysRuns() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    boolean done = pushRead(frame, f).isDone() && flip();
    pushWrite(frame, f); // WriteAfterRead
  }

  void assertionsMayBeOff() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    assert pushRead(frame, f) != null;
    pushWrite(frame, f);
  }

  void conditionalExpression() {
    var f = Future_Jobs_Data.create(frame);
    Object pushed = flip() ? pushWrite(frame, f) : pushRead(frame, f); // NoWriter
  }

  void writtenInALoop() {
    var f = Future_Jobs_Data.create(frame);
    for (int i = 0; i < number(); i++) pushWrite(frame, f);
    pushRead(frame, f);
  }

  void writtenByAnEarlierRound() {
    var f = Future_Jobs_Data.create(frame);
    while (flip()) {
      if (flip()) pushRead(frame, f);
      else pushWrite(frame, f);
    }
  }

  void sealedOnlyByAnEarlierRound() {
    var f = Future_Jobs_Data.create(frame);
    while (flip()) {
      pushWrite(frame, f);
      pushRead(frame, f);
    }
  }

  void readFirstInEveryRound() {
    var f = Future_Jobs_Data.create(frame);
    while (flip()) {
      pushRead(frame, f); // NoWriter
      pushWrite(frame, f);
    }
  }

  void loopMayNotRun() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    for (int i : new int[number()]) pushRead(frame, f);
    pushWrite(frame, f);
  }

  void doLoopAlwaysRuns() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    do pushRead(frame, f);
    while (flip());
    pushWrite(frame, f); // WriteAfterRead
  }

  void endlessLoopIsLeftByItsBreak() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    while (true) {
      pushRead(frame, f);
      if (flip()) break;
    }
    pushWrite(frame, f); // WriteAfterRead
  }

  void breakSkipsTheRead() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    for (;;) {
      if (flip()) break;
      pushRead(frame, f);
    }
    pushWrite(frame, f);
  }

  void continueReachesTheUpdate() {
    var f = Future_Jobs_Data.create(frame);
    for (int i = 0; i < 1; pushRead(frame, f)) {
      if (flip()) {
        pushWrite(frame, f);
        continue;
      }
    }
  }

  void labelledBreakLeavesBothLoops() {
    var f = Future_Jobs_Data.create(frame);
    outer:
    while (flip()) {
      while (flip()) {
        pushWrite(frame, f);
        break outer;
      }
      pushRead(frame, f); // NoWriter
    }
  }

  void labelledContinueComesRound() {
    var f = Future_Jobs_Data.create(frame);
    outer:
    while (flip()) {
      while (flip()) {
        pushWrite(frame, f);
        continue outer;
      }
      pushRead(frame, f);
    }
  }

  void labelledBlock() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    block: {
      if (flip()) break block;
      pushRead(frame, f);
    }
    pushWrite(frame, f);
  }

  void freshFutureEachRound() {
    while (flip()) {
      var f = Future_Jobs_Data.create(frame);
      pushWrite(frame, f);
      pushRead(frame, f);
    }
  }

  void chainThroughALoop() {
    var last = pushMake(frame);
    while (flip()) {
      var next = Future_Jobs_Data.create(frame);
      pushCopy(frame, next, last);
      last = next;
    }
    pushRead(frame, last);
  }

  void swappedInALoop() {
    var f = Future_Jobs_Data.create(frame);
    var g = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    while (flip()) {
      pushCopy(frame, g, f);
      f = g;
      g = Future_Jobs_Data.create(frame);
    }
    pushRead(frame, f);
  }

  void caseFallsThrough() {
    var f = Future_Jobs_Data.create(frame);
    switch (number()) {
      case 0: pushWrite(frame, f);
      case 1: pushRead(frame, f);
    }
  }

  void caseBreaks() {
    var f = Future_Jobs_Data.create(frame);
    switch (number()) {
      case 0: pushWrite(frame, f); break;
      case 1: pushRead(frame, f); // NoWriter
    }
  }

  void ruleDoesNotFallThrough() {
    var f = Future_Jobs_Data.create(frame);
    switch (number()) {
      case 0 -> pushWrite(frame, f);
      default -> pushRead(frame, f); // NoWriter
    }
  }

  void noCaseMayMatch() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    switch (number()) {
      case 0, 1 -> pushRead(frame, f);
    }
    pushWrite(frame, f);
  }

  void everyCaseReads() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    switch (number()) {
      case 0 -> pushRead(frame, f);
      default -> { pushRead(frame, f); }
    }
    pushWrite(frame, f); // WriteAfterRead
  }

  void switchExpressionYields() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    Object pushed = switch (number()) {
      case 0 -> pushRead(frame, f);
      default -> {
        if (flip()) yield "nothing";
        yield pushRead(frame, f);
      }
    };
    pushWrite(frame, f);
  }

  void everyResultReads() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    Object pushed = switch (number()) {
      case 0 -> pushRead(frame, f);
      default -> { yield pushRead(frame, f); }
    };
    pushWrite(frame, f); // WriteAfterRead
  }

  void insideTryWithResources() {
    try (Frame inner = scheduler().beginFrame()) {
      var f = Future_Jobs_Data.create(inner);
      pushRead(inner, f); // NoWriter
    }
  }

  void catchSeesTheWrite() {
    var f = Future_Jobs_Data.create(frame);
    try {
      pushWrite(frame, f);
      flip();
      f = Future_Jobs_Data.create(frame);
    } catch (RuntimeException e) {
      pushRead(frame, f);
    }
  }

  void catchMayPrecedeTheRead() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    try {
      pushRead(frame, f);
    } catch (RuntimeException e) {
      pushWrite(frame, f);
    }
  }

  void catchOfAnOuterTry() {
    var f = Future_Jobs_Data.create(frame);
    try {
      try {
        pushWrite(frame, f);
        f = Future_Jobs_Data.create(frame);
      } catch (ArithmeticException e) {
        return;
      }
    } catch (RuntimeException e) {
      pushRead(frame, f);
    }
  }

  void finallyMayPrecedeTheRead() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    try {
      pushRead(frame, f);
    } finally {
      pushWrite(frame, f);
    }
  }

  void onlyTheNormalPathLeavesFinally() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    try {
      pushRead(frame, f);
    } finally {
      flip();
    }
    pushWrite(frame, f); // WriteAfterRead
  }

  void breakPassesThroughFinally() {
    var f = Future_Jobs_Data.create(frame);
    for (;;) {
      try {
        break;
      } finally {
        pushWrite(frame, f);
      }
    }
    pushRead(frame, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void insideAnOrdinaryTry() {
    var f = Future_Jobs_Data.create(frame);
    try {
      pushRead(frame, f); // NoWriter
    } catch (Exception e) {
      flip();
    }
  }

  void refusalIsExpected() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
    try {
      pushWrite(frame, f);
    } catch (ArithmeticException | DependencyException e) {
      flip();
    }
  }

  void reassignedToAFreshFuture() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
    f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
  }

  void reassignmentForgetsTheWriter() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushRead(frame, f);
    f = Future_Jobs_Data.create(frame);
    pushRead(frame, f); // NoWriter
  }

  void assignedLater() {
    Future_Jobs_Data f;
    if (flip()) f = Future_Jobs_Data.create(frame);
    else f = Future_Jobs_Data.create(frame);
    pushRead(frame, f); // NoWriter
  }

  void assignedInsideTheCall() {
    Future_Jobs_Data f;
    pushWrite(frame, f = Future_Jobs_Data.create(frame));
    pushRead(frame, f);
    pushWrite(frame, f); // WriteAfterRead
  }

  void mayBeAnothersFuture() {
    var f = Future_Jobs_Data.create(frame);
    if (flip()) f = field;
    pushRead(frame, f);
  }

  void mayBeNull() {
    Future_Jobs_Data f = null;
    if (flip()) f = Future_Jobs_Data.create(frame);
    pushRead(frame, f);
  }

  void writtenThroughAnAlias() {
    var f = Future_Jobs_Data.create(frame);
    TaskFuture<Data> g = f;
    pushWrite(frame, g);
    pushRead(frame, f);
    pushWrite(frame, (Future_Jobs_Data) (g)); // WriteAfterRead
  }

  void perhapsWrittenThroughAnAlias() {
    var f = Future_Jobs_Data.create(frame);
    var g = Future_Jobs_Data.create(frame);
    pushWrite(frame, flip() ? f : g);
    pushRead(frame, f);
    pushRead(frame, g);
  }

  void argumentsAreTakenInOrder() {
    var f = Future_Jobs_Data.create(frame);
    var g = f;
    pushCopy(frame, f, f = pushMake(frame));
    pushRead(frame, g);
  }

  void escapesToAMethod() {
    var f = Future_Jobs_Data.create(frame);
    fill(f);
    pushRead(frame, f);
  }

  void escapesLater() {
    var f = Future_Jobs_Data.create(frame);
    pushRead(frame, f);
    fill(f);
  }

  void escapesToAField() {
    var f = Future_Jobs_Data.create(frame);
    field = f;
    pushRead(frame, f);
  }

  void escapesToAnArray() {
    var f = Future_Jobs_Data.create(frame);
    Dependency[] all = {f};
    pushRead(frame, f);
  }

  void escapesToAnotherType() {
    var f = Future_Jobs_Data.create(frame);
    Object any = f;
    pushRead(frame, f);
  }

  void escapesToATask() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    pushKeep(frame, f);
  }

  void escapesToALambda() {
    var f = Future_Jobs_Data.create(frame);
    Runnable writer = () -> pushWrite(frame, f);
    writer.run();
    pushRead(frame, f);
  }

  void escapesToAMethodReference() {
    var f = Future_Jobs_Data.create(frame);
    pushWrite(frame, f);
    Runnable reader = f::get;
  }

  void escapesToAnInnerClass() {
    var f = Future_Jobs_Data.create(frame);
    new Object() {{ pushWrite(frame, f); }};
    pushRead(frame, f);
  }

  void escapesThroughAnAlias() {
    var f = Future_Jobs_Data.create(frame);
    var g = flip() ? f : field;
    fill(g);
    pushRead(frame, f);
  }

  void escapesFromALambda() {
    Supplier<Object> factory = () -> {
      var f = Future_Jobs_Data.create(frame);
      pushWrite(frame, f);
      return f;
    };
  }

  void escapeLeavesOtherFuturesChecked() {
    var f = Future_Jobs_Data.create(frame);
    var g = Future_Jobs_Data.create(frame);
    fill(f);
    pushCopy(frame, f, g); // NoWriter
  }

  void fieldOfTheSameName() {
    {
      var field = Future_Jobs_Data.create(frame);
      pushWrite(frame, field);
      pushRead(frame, field);
    }
    pushWrite(frame, field);
  }

  void insideALambda() {
    frame.push("outer", scope -> {
      var f = Future_Jobs_Data.create(scope);
      pushRead(scope, f); // NoWriter
    });
  }

  void insideAnExpressionLambda() {
    frame.push("outer", scope -> pushRead(scope, Future_Jobs_Data.create(scope))); // NoWriter
  }

  void insideAnInitializerAndAConstructor() {
    class Local {
      {
        var f = Future_Jobs_Data.create(frame);
        pushRead(frame, f); // NoWriter
      }
      Local() {
        var f = Future_Jobs_Data.create(frame);
        pushRead(frame, f); // NoWriter
      }
    }
  }

  void lambdaParameterIsUnknown() {
    Consumer<Future_Jobs_Data> reader = f -> {
      if (flip()) f = Future_Jobs_Data.create(frame);
      pushRead(frame, f);
    };
  }

  void patternVariableIsUnknown() {
    if ((Object) field instanceof Future_Jobs_Data f) {
      if (flip()) f = Future_Jobs_Data.create(frame);
      pushRead(frame, f);
    }
  }

  void lookalikeIsNoStub() {
    var f = Future_Jobs_Data.create(frame);
    Lookalike.pushRead(frame, f);
  }
}
