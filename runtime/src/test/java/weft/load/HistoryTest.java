package weft.load;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import weft.TaskFailedException;

class HistoryTest extends LoadFixture {
  private static final Duration GUESS = Duration.ofHours(10);

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("history.txt");
  }

  private static String version1() throws IOException {
    try (InputStream in = HistoryTest.class.getResourceAsStream("version-1.txt")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private History read() {
    return History.read(file, GUESS.toNanos());
  }

  private void loadOnce(int threads) {
    try (Load load = builder(threads, asset("a")).history(file, GUESS).start()) {
      finish(load);
    }
  }

  private static Run runOf(long millis) {
    return new Run(millis, Collections.nCopies(Run.SAMPLES, 3L));
  }

  static Stream<byte[]> saved() throws IOException {
    String text = version1();
    return Stream.of(
        text.getBytes(UTF_8),
        ("\ufeff" + text.replace("\n", "\r\n\r\n")).getBytes(UTF_8),
        ("\n" + text.replace("\n", " \r").replace(" ", "\t\u00a0")).getBytes(UTF_8),
        (text.strip() + " # on battery").getBytes(UTF_8),
        ("\ufeff" + text).getBytes(UTF_16LE));
  }

  @ParameterizedTest
  @MethodSource("saved")
  void version1ReadsTheSameHoweverAnEditorSavedIt(byte[] bytes) throws IOException {
    Files.write(file, bytes);
    Forecast forecast = read().forecast();
    assertThat(forecast.nanos()).isEqualTo(2e9);
    assertThat(forecast.timeOf(0.5)).isCloseTo(1e9, within(1.0));
    assertThat(logged).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en-US", "de-DE", "ar-EG", "th-TH-u-nu-thai"})
  void version1IsWrittenTheSameInAnyLocale(String tag) throws IOException {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      byte[] bytes = version1().getBytes(UTF_8);
      assertThat(HistoryFormat.write(HistoryFormat.read(bytes))).isEqualTo(bytes);
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                           | it holds no run
          weft-load-history 1                          | it holds no run
          score=12                                     | line 1 should be "weft-load-history 1"
          weft-load-history 2;5 1 1 1 1 1 1 1 1 1 1    | line 1 has version 2
          weft-load-history 1;;5 1 1 1                 | line 3 should have 11 numbers, not 4
          weft-load-history 1;1,5 1 1 1 1 1 1 1 1 1 1  | line 2 has "1,5"
          weft-load-history 1;-5 1 1 1 1 1 1 1 1 1 1   | line 2 has "-5"
          weft-load-history 1;5 1 1 1 1 1 1 1 1 80 9   | line 2 has a count of stages that falls
          """)
  void aDamagedFileIsLoggedAndReplaced(String lines, String why) throws IOException {
    Files.writeString(file, lines.replace(';', '\n'));
    assertThat(read().forecast().nanos()).isEqualTo((double) GUESS.toNanos());
    assertThat(logged.get(0).getMessage()).contains(file.toString(), why);

    loadOnce(1);

    assertThat(HistoryFormat.read(Files.readAllBytes(file))).hasSize(1);
  }

  @Test
  void aHugeFileIsNotRead() throws IOException {
    Files.writeString(file, version1() + "\n".repeat(100_000));
    assertThat(read().forecast().nanos()).isEqualTo((double) GUESS.toNanos());
    assertThat(logged.get(0).getMessage()).contains("larger than");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void theFirstMeasurementReplacesTheGuess(int threads) {
    file = folder.resolve("saves/new/history.txt");
    try (Load load = builder(threads, asset("a")).history(file, GUESS).start()) {
      assertThat(logged).singleElement().matches(message -> message.getLevel().equals(Level.INFO));
      finish(load);
      assertThat(file.getParent().toFile().list()).containsExactly("history.txt");
    }
    assertThat(read().forecast().nanos()).isLessThan((double) Duration.ofMinutes(1).toNanos());
  }

  @Test
  void aLoadFollowsTheGuessAndThenTheFile() throws IOException {
    try (Load load = builder(1, asset("a")).history(file, GUESS).start()) {
      assertThat(load.remaining()).isCloseTo(GUESS, Duration.ofMinutes(1));
      assertThat(load.progress()).isBetween(Float.MIN_VALUE, 0.01f);
    }
    read().record(runOf(Duration.ofHours(3).toMillis()));
    try (Load load = builder(1, asset("a")).history(file, GUESS).start()) {
      assertThat(load.remaining()).isCloseTo(Duration.ofHours(3), Duration.ofMinutes(1));
    }
  }

  @Test
  void aGuessOfZeroFollowsTheStagesAndIsStillRecorded() {
    try (Load load = builder(1, asset("a")).history(file, Duration.ZERO).start()) {
      assertThat(load.progress()).isZero();
      load.update(Duration.ZERO);
      assertThat(load.progress()).isEqualTo(1f / 3);
      finish(load);
    }
    assertThat(file).isNotEmptyFile();
  }

  @Test
  void aReadOnlyFileIsLoggedAndKept() throws IOException {
    Files.writeString(file, version1());
    assumeTrue(file.toFile().setReadOnly() && !Files.isWritable(file), "Root may write anything");

    loadOnce(1);

    assertThat(logged.get(0).getMessage()).contains(file.toString(), "read-only");
    assertThat(Files.readString(file)).isEqualTo(version1());
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no mkfifo")
  void aPipeDoesNotHoldUpTheStart() throws Exception {
    assertThat(new ProcessBuilder("mkfifo", file.toString()).start().waitFor()).isZero();

    loadOnce(1);

    assertThat(logged).hasSize(2).allMatch(line -> line.getMessage().contains("not a regular"));
  }

  @Test
  void theLastFiveRunsAreAveraged() {
    for (long millis : List.of(90_000L, 100L, 200L, 300L, 400L, 500L)) {
      read().record(runOf(millis));
    }
    assertThat(read().forecast().nanos()).isEqualTo(300e6);
  }

  @Test
  void aFailedOrClosedLoadIsNotRecorded() {
    Probe broken = asset("broken").failing("finish", new IOException());
    try (Load load = builder(2, broken).history(file, GUESS).start()) {
      assertThatThrownBy(() -> finish(load)).isInstanceOf(TaskFailedException.class);
    }
    try (Load load = builder(2, gated("slow", "finish")).history(file, GUESS).start()) {
      updateUntilEntered(load);
    }
    scheduler.close();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"taken/history.txt", "."})
  void anUnwritableFileIsLoggedAndTheLoadSucceeds(String path) throws IOException {
    Files.writeString(folder.resolve("taken"), "a file, not a folder");
    file = folder.resolve(path);

    loadOnce(2);

    assertThat(logged.get(logged.size() - 1).getMessage()).startsWith("Cannot write");
    assertThat(folder.toFile().list()).containsExactly("taken");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
  void aLinkIsWrittenThrough() throws IOException {
    Path real = Files.writeString(folder.resolve("real.txt"), version1());
    Files.createSymbolicLink(file, real);
    loadOnce(1);
    assertThat(HistoryFormat.read(Files.readAllBytes(real))).hasSize(3);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open file cannot be replaced there")
  void twoGamesNeverSeeHalfAFile() throws IOException {
    Files.writeString(file, version1());
    Runnable game =
        () -> {
          for (int i = 0; i < 100; i++) {
            read().record(runOf(7));
          }
        };
    CompletableFuture<Void> other = CompletableFuture.runAsync(game, r -> new Thread(r).start());
    game.run();
    other.join();
    assertThat(logged).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("history.txt");
  }
}
