package weft.processor.report;

import java.util.Map;
import javax.tools.Diagnostic;

/** The kinds of diagnostic. Their labels are stable, and each has an entry in docs/errors.md. */
public enum Tag {
  INVALID_TASK("InvalidTask", Severity.ERROR),
  NAME_CLASH("NameClash", Severity.ERROR),
  SHARED_PAYLOAD("SharedPayload", Severity.WARNING),
  NO_WRITER("NoWriter", Severity.ERROR),
  CYCLE("Cycle", Severity.ERROR),
  MANY_WRITERS("ManyWriters", Severity.ERROR),
  UNREAD_FUTURE("UnreadFuture", Severity.WARNING),
  WRITE_AFTER_READ("WriteAfterRead", Severity.ERROR),
  SELF_DEPENDENCY("SelfDependency", Severity.ERROR),
  UNBOUND("Unbound", Severity.ERROR),
  REORDERED("Reordered", Severity.STRICT),
  IGNORED_TASK("IgnoredTask", Severity.STRICT),
  IGNORED_DECLARATION("IgnoredDeclaration", Severity.STRICT),
  SHARED_COUNT("SharedCount", Severity.STRICT),
  SWAPPED_ARGUMENTS("SwappedArguments", Severity.STRICT),
  RUNS_TWICE("RunsTwice", Severity.STRICT),
  RACE("Race", Severity.STRICT),
  INCOMPLETE_RESET("IncompleteReset", Severity.STRICT),
  WRONG_THREAD("WrongThread", Severity.STRICT);

  /** The processor option that turns the findings of likely bugs into errors. */
  public static final String STRICT_OPTION = "weft.strict";

  private enum Severity {
    ERROR,
    WARNING,
    /** A warning, but an error under {@link Tag#STRICT_OPTION}. */
    STRICT
  }

  private final String label;
  private final Severity severity;

  Tag(String name, Severity severity) {
    this.label = "Weft/" + name;
    this.severity = severity;
  }

  /** Whether a processor's options have {@code -Aweft.strict}, with any value but {@code false}. */
  public static boolean isStrict(Map<String, String> options) {
    return options.containsKey(STRICT_OPTION)
        && !"false".equalsIgnoreCase(options.get(STRICT_OPTION));
  }

  /** As messages and {@code @SuppressWarnings} have it: {@code Weft/Cycle}. */
  public String label() {
    return label;
  }

  /** Whether it can be suppressed, and the code that it is about is generated all the same. */
  public boolean isWarning() {
    return severity != Severity.ERROR;
  }

  /** How the compiler is to print it. */
  public Diagnostic.Kind kind(boolean strict) {
    return severity == Severity.ERROR || (severity == Severity.STRICT && strict)
        ? Diagnostic.Kind.ERROR
        : Diagnostic.Kind.WARNING;
  }
}
