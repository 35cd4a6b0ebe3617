package weft.internal.resource;

import weft.internal.util.IdentityTable;
import weft.internal.util.IntRing;

/** The tasks that the next user of one resource comes after, in one {@link PushOrder}. */
public final class ResourceUsers extends IdentityTable.Entry {
  /** The last writer, and the generation of its frame; or 0. */
  int writer;

  int writerGeneration;

  /** The same two numbers for each reader since. */
  final IntRing readers = new IntRing(8);

  /** How many times frames have listed it as used, and the generation of the last that did. */
  int listings;

  int lastLister;

  /** For a pusher that looks for one object among its resources twice. It resets it to 0. */
  public int mark;

  /** Whether a new user might have to wait. */
  public boolean isInUse() {
    return writer != 0 || readers.size() > 0;
  }
}
