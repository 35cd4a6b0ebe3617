package org.teavm.classlib.java.util.concurrent;

/** What a queue throws as an {@code Executor}. */
public class TRejectedExecutionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TRejectedExecutionException(String message, Throwable cause) {
    super(message, cause);
  }
}
