package weft.docs.wiring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import weft.DependencyException;
import weft.Frame;
import weft.Scheduler;
import weft.TaskFuture;

/** The manual's samples of futures that pass between stubs and graphs. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WiringTest {
  private final Ship player = new Ship();
  private final Ship enemy = new Ship();
  private final List<String> log = new ArrayList<>();

  @Test
  void theFirstReaderSealsAFuture() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      var contacts = Future_Contacts.create(frame);
      Tasks_Game.pushCollide(frame, player, contacts);
      Tasks_Game.pushCollide(frame, enemy, contacts);
      Tasks_Game.pushDamage(frame, contacts, player);

      assertThatThrownBy(() -> writeLate(frame, contacts))
          .isInstanceOf(DependencyException.class)
          .hasMessageContaining("sealed");
    }
    assertThat(player.health).isEqualTo(8);
  }

  /** A method of its own, or the compiler would refuse it first. */
  private void writeLate(Frame frame, TaskFuture<Contacts> contacts) {
    Tasks_Game.pushCollide(frame, enemy, contacts);
  }

  @Test
  void aLambdaStartsAfterTheFutureThatItUses() {
    try (Scheduler scheduler = Scheduler.builder().checks(true).build();
        Frame frame = scheduler.beginFrame()) {
      var contacts = Future_Contacts.create(frame);
      Tasks_Game.pushCollide(frame, player, contacts);
      frame.after(contacts).push("report", scope -> log.add("hits: " + contacts.get().count));
    }
    assertThat(log).containsExactly("hits: 1");
  }

  @Test
  void theCallerCreatesInputsAndOutputs() {
    List<String> speaker = new ArrayList<>();
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      var contacts = Future_Contacts.create(frame);
      var sounds = Future_Sounds.create(frame);
      Tasks_Game.pushCollide(frame, player, contacts);
      Graph_Impacts.push(frame, contacts, sounds);
      Tasks_Game.pushPlay(frame, sounds, speaker);
    }
    assertThat(speaker).containsExactly("clangs: 1");
  }

  @Test
  void aWriterMovesUpBeforeItsReader() {
    try (Scheduler scheduler = Scheduler.create();
        Frame frame = scheduler.beginFrame()) {
      Graph_Radar.push(frame, log);
    }
    assertThat(log).containsExactly("contacts: 3");
  }
}
