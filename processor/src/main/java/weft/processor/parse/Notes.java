package weft.processor.parse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.StandardLocation;
import weft.processor.model.Mark;

/**
 * The {@link SourceDetails} of one class, kept from build to build.
 *
 * <p>Gradle shows the processor each unchanged class as a class file, which may have lost the names
 * of its parameters. So under Gradle they are noted in a file beside the generated sources, which
 * Gradle deletes whenever it compiles the class again. Notes that can be read are therefore
 * current, and mean that the class has no source in this compilation.
 */
public final class Notes {
  private static final int FIELDS = 5;

  private final ProcessingEnvironment environment;
  private final Map<String, SourceDetails> details = new HashMap<>();

  private Notes(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Whether this build needs notes: Gradle wraps the environment of an incremental processor. */
  public static boolean areKept(ProcessingEnvironment environment) {
    return environment.getClass().getName().startsWith("org.gradle.");
  }

  /** The notes that an earlier build left for a class, if any. */
  public static Notes read(ProcessingEnvironment environment, TypeElement type) {
    Notes notes = new Notes(environment);
    if (!areKept(environment)) {
      return notes;
    }
    try (var lines =
        new BufferedReader(
            new InputStreamReader(
                environment
                    .getFiler()
                    .getResource(StandardLocation.SOURCE_OUTPUT, "", notes.path(type))
                    .openInputStream(),
                StandardCharsets.UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        notes.parse(line.split("\t", -1));
      }
    } catch (IOException absentOrJustWritten) {
      notes.details.clear();
    }
    return notes;
  }

  private void parse(String[] fields) {
    if (fields.length == FIELDS) {
      details.put(
          fields[0],
          new SourceDetails(
              list(fields[1]),
              list(fields[2]),
              Boolean.parseBoolean(fields[3]),
              Boolean.parseBoolean(fields[4])));
    }
  }

  private static List<String> list(String field) {
    return List.of(field.split(",", -1));
  }

  /** Notes the details of a class that has a source. */
  public static void write(ProcessingEnvironment environment, TypeElement type) throws IOException {
    Notes notes = new Notes(environment);
    StringBuilder text = new StringBuilder(notes.line(type));
    for (Element member : type.getEnclosedElements()) {
      if (Annotations.marks(member).containsKey(Mark.TASK)) {
        text.append(notes.line(member));
      }
    }
    try (OutputStream out =
        environment
            .getFiler()
            .createResource(StandardLocation.SOURCE_OUTPUT, "", notes.path(type), type)
            .openOutputStream()) {
      out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }
  }

  private String line(Element element) {
    SourceDetails source = SourceDetails.of(element);
    return String.join(
            "\t",
            key(element),
            String.join(",", source.names()),
            String.join(",", source.nullables()),
            Boolean.toString(source.mayGoUnread()),
            Boolean.toString(source.mayShare()))
        + "\n";
  }

  private String path(TypeElement type) {
    return "weft-notes/" + environment.getElementUtils().getBinaryName(type) + ".txt";
  }

  /** Uses simple names, which are all that is known of a type that is yet to be generated. */
  private String key(Element element) {
    if (!(element instanceof ExecutableElement method)) {
      return "class";
    }
    List<String> types = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      types.add(simpleName(environment.getTypeUtils().erasure(parameter.asType())));
    }
    return method.getSimpleName() + "(" + String.join(",", types) + ")";
  }

  private static String simpleName(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return simpleName(array.getComponentType()) + "[]";
    }
    return type instanceof DeclaredType declared
        ? declared.asElement().getSimpleName().toString()
        : type.getKind().name();
  }

  /** Whether there are none, as for every class that has a source. */
  public boolean isEmpty() {
    return details.isEmpty();
  }

  SourceDetails details(Element element) {
    SourceDetails noted = isEmpty() ? null : details.get(key(element));
    return noted == null ? SourceDetails.of(element) : noted;
  }
}
