package weft.processor;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.parse.Stage;

/**
 * Decides when to stop waiting for a type that another processor might yet generate.
 *
 * <p>The waiting classes are then generated without it, so that their users bring no further
 * errors. On javac the last round is too late for that: imports of its classes stay unresolved. So
 * an empty source file asks for one more round, and if such rounds bring no class, none will come.
 */
final class Patience {
  /** More than one, as other processors also sit out a round for Lombok. */
  private static final int MOST_QUIET_ROUNDS = 2;

  private final ProcessingEnvironment environment;
  private int rounds;
  private int requests;
  private int quietRounds;
  private @Nullable URI emptyFile;

  Patience(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Begins a round, and tells how much later ones may still change. */
  Stage begin(RoundEnvironment round) {
    URI file = emptyFile;
    emptyFile = null;
    if (file != null && "file".equals(file.getScheme())) {
      try {
        Files.deleteIfExists(Path.of(file));
      } catch (IOException e) {
        // It declares nothing, so it can stay.
      }
    }
    quietRounds = round.getRootElements().isEmpty() ? quietRounds + 1 : 0;
    rounds++;
    if (round.processingOver() || quietRounds >= MOST_QUIET_ROUNDS) {
      return Stage.FINAL;
    }
    return switch (rounds) {
      case 1 -> Stage.FIRST;
      case 2 -> Stage.SECOND;
      default -> Stage.LATER;
    };
  }

  /** Makes sure that the next round is not the last. */
  void askForAnotherRound(ClassRef waiting, @Nullable Element origin) {
    if (origin == null || !Printer.isJavac(environment)) {
      return;
    }
    String name = ClassRef.of(waiting.packageName(), "Weft_Round" + ++requests).qualifiedName();
    try {
      JavaFileObject file = environment.getFiler().createSourceFile(name, origin);
      try (Writer out = file.openWriter()) {
        out.write("// Empty: Weft was waiting for a type that another processor generates.\n");
      }
      emptyFile = file.toUri();
    } catch (IOException e) {
      // The last round still generates what it can, and reports a folder that cannot be written.
    }
  }
}
