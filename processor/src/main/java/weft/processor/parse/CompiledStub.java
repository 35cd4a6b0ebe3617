package weft.processor.parse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import weft.processor.model.ClassRef;
import weft.processor.model.Names;
import weft.processor.model.Parameter;
import weft.processor.model.Task;

/**
 * What {@code weft.spi.Stub} says of a stub that was compiled earlier.
 *
 * @param names those of its parameters after the launch
 */
record CompiledStub(int index, List<String> names) {

  /** The stubs of a class by {@link Task#stubSignature}; none if the class is missing. */
  static Map<String, CompiledStub> bySignature(Classes classes, ClassRef tasksClass) {
    Map<String, CompiledStub> stubs = new HashMap<>();
    TypeElement type = classes.find(tasksClass);
    if (type == null) {
      return stubs;
    }
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      AnnotationMirror stub = Annotations.find(method, Annotations.STUB);
      if (stub != null) {
        TypeReader reader = new TypeReader(classes, method);
        String signature =
            method.getParameters().stream()
                .map(parameter -> reader.read(parameter.asType()).erased().text(true))
                .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"));
        List<String> names = new ArrayList<>();
        for (String entry : reader.string(stub, "parameters").split(", ", -1)) {
          names.add(entry.substring(entry.indexOf(' ') + 1));
        }
        stubs.put(signature, new CompiledStub(reader.integer(stub, "index"), names));
      }
    }
    return stubs;
  }

  /** The names of all the methods of a class of stubs. */
  static Set<String> methodsOf(Classes classes, ClassRef tasksClass) {
    TypeElement type = classes.find(tasksClass);
    return type == null
        ? Set.of()
        : ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .map(method -> method.getSimpleName().toString())
            .collect(Collectors.toSet());
  }

  /** Gives the parameters of a task that was read from a class file their real names. */
  SourceDetails rename(Task task, SourceDetails details) {
    Names spare = new Names(names);
    List<String> renamed = new ArrayList<>();
    for (Parameter parameter : task.method().parameters()) {
      int place = task.stubParameters().indexOf(parameter);
      renamed.add(place < 0 ? spare.claim(parameter.name()) : names.get(place));
    }
    return new SourceDetails(renamed, details.nullness(), details.suppressed());
  }
}
