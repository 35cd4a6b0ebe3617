package org.teavm.classlib.java.util.concurrent;

/** The runtime names it, for virtual threads. */
public interface TThreadFactory {
  Thread newThread(Runnable body);
}
