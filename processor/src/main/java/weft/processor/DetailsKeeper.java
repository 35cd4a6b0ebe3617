package weft.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import weft.processor.parse.SourceDetails;
import weft.processor.race.LooseClasses;
import weft.processor.report.Message;

/**
 * Adds the {@link SourceDetails} of a class to its class file, as soon as javac has written that.
 *
 * <p>An incremental build shows the processor each unchanged class as a class file, and has it
 * write all the stubs again. Details that were kept anywhere else could outlive an edit, or be lost
 * when a failed build is undone. In the class file they are as new as the class.
 */
final class DetailsKeeper implements TaskListener {
  private final ProcessingEnvironment environment;
  private final LooseClasses loose;

  private DetailsKeeper(ProcessingEnvironment environment) {
    this.environment = environment;
    this.loose = new LooseClasses(environment);
  }

  /** Starts to watch javac, given its own environment. */
  static void attachTo(ProcessingEnvironment javac) {
    JavacTask.instance(javac).addTaskListener(new DetailsKeeper(javac));
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() != TaskEvent.Kind.GENERATE) {
      return;
    }
    TypeElement type = event.getTypeElement();
    Map<String, SourceDetails> details = new HashMap<>();
    if (SourceDetails.areNeeded(type)) {
      details.put(DeclaredWriter.CLASS, SourceDetails.of(type));
    }
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (SourceDetails.areNeeded(method)) {
        details.put(signature(method), SourceDetails.of(method));
      }
    }
    if (!details.isEmpty()) {
      add(details, event);
    }
  }

  private void add(Map<String, SourceDetails> details, TaskEvent generated) {
    String name = binaryName(generated.getTypeElement());
    int dot = name.lastIndexOf('.');
    String file = name.substring(dot + 1) + ".class";
    try {
      Path besideSource = loose.fileOf(generated);
      URI uri =
          besideSource != null
              ? besideSource.toUri()
              : environment
                  .getFiler()
                  .getResource(
                      StandardLocation.CLASS_OUTPUT, name.substring(0, Math.max(dot, 0)), file)
                  .toUri();
      // A compilation into memory has no later one.
      if ("file".equals(uri.getScheme()) && Files.exists(Path.of(uri))) {
        Path path = Path.of(uri);
        Files.write(path, DeclaredWriter.add(Files.readAllBytes(path), details));
      }
    } catch (IOException e) {
      String text = Message.CANNOT_WRITE.format(file, String.valueOf(e.getMessage()));
      environment.getMessager().printMessage(Diagnostic.Kind.ERROR, text);
    }
  }

  private String signature(ExecutableElement method) {
    StringBuilder signature = new StringBuilder(method.getSimpleName());
    for (VariableElement parameter : method.getParameters()) {
      signature.append(' ').append(erasure(parameter.asType()));
    }
    return signature.append(' ').append(erasure(method.getReturnType())).toString();
  }

  private String erasure(TypeMirror type) {
    TypeMirror erased = environment.getTypeUtils().erasure(type);
    if (erased instanceof ArrayType array) {
      return erasure(array.getComponentType()) + "[]";
    }
    return environment.getTypeUtils().asElement(erased) instanceof TypeElement element
        ? binaryName(element)
        : erased.getKind().name().toLowerCase(Locale.ROOT);
  }

  private String binaryName(TypeElement type) {
    return environment.getElementUtils().getBinaryName(type).toString();
  }
}
