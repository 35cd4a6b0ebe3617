package weft.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Stands for another library's processor: writes classes in each of the first three rounds. */
@SupportedAnnotationTypes("Late")
public final class LateProcessor extends AbstractProcessor {
  private int round;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Or -Xlint:processing would report @Late.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    switch (++round) {
      case 1 -> write("Late1", "");
      case 2 -> {
        write(
            "Late2", "@weft.annotations.Task public static void call(int[] calls) { calls[0]++; }");
        write("Date", "");
      }
      case 3 ->
          write(
              "Late3",
              """
              public static final String NAME = "late name";
              public static final int BATCH = 2;
              public int value;
              public int size() { return 5; }
              public void reset() { value = 0; }
              """);
      default -> {}
    }
    return true;
  }

  private void write(String name, String members) {
    try (Writer out = processingEnv.getFiler().createSourceFile("late." + name).openWriter()) {
      out.write("package late; public class " + name + " {" + members + "}");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
