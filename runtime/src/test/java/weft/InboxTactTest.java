package weft;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** A thread that stops getting through an inbox is not left alone with it. */
class InboxTactTest {
  /** The head of an inbox that one thread has taken a hundred entries from, one at a time. */
  private static final long STREAK = 100 * Inbox.SINGLE_STEP;

  private final InboxTact tact = new InboxTact();

  @Test
  void takerThatHasStoppedIsSparedOnce() throws InterruptedException {
    var inbox = new Inbox();
    assertTrue(tact.sparesTaker(inbox, STREAK, 0));
    Thread.sleep(1);
    assertFalse(tact.sparesTaker(inbox, STREAK, 0));
  }

  @Test
  void twoTakersThatHaveStoppedAreNotSparedByTurns() throws InterruptedException {
    var first = new Inbox();
    var second = new Inbox();
    assertTrue(tact.sparesTaker(first, STREAK, 0));
    Thread.sleep(1);
    assertFalse(tact.sparesTaker(second, STREAK, 0) && tact.sparesTaker(first, STREAK, 0));
  }
}
