package weft.processor.race.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import weft.processor.model.Parameter;
import weft.processor.model.Task;
import weft.processor.model.Type;
import weft.processor.race.classes.ClassFile;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.Field;
import weft.processor.race.effects.Place;
import weft.processor.race.effects.Step;

/**
 * Knows which classes an object may hold. A task that reads a list of hits and writes the world may
 * change the enemies that the hits point to, since those are the world's.
 */
final class Holdings {
  private static final Pattern CLASS_IN_SIGNATURE = Pattern.compile("L([^;<]+)[;<]");

  private final ClassPath classes;
  private final Map<String, Set<String>> held = new HashMap<>();

  Holdings(ClassPath classes) {
    this.classes = classes;
  }

  /** Whether the way to a place follows a pointer to a class that the task holds for writing. */
  boolean pointsIntoWritten(Body body, Place place) {
    List<Step> steps = place.steps();
    for (int i = 1; i < steps.size(); i++) {
      Field pointer = steps.get(i - 1).field();
      // The next field tells the class of what is pointed to, where the pointer's type is generic.
      Field within = steps.get(i).field();
      if (within != null
          && (pointer == null || !pointer.holdsOwnPart())
          && writtenClasses(body).stream().anyMatch(type -> mayHold(type, within.owner()))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> writtenClasses(Body body) {
    List<Type> types = new ArrayList<>();
    for (Parameter parameter : body.parameters) {
      if (parameter.writesResource()) {
        types.addAll(parameter.type().parts());
      }
    }
    for (Task.ClassResource resource : body.task.classResources()) {
      if (resource.writes()) {
        types.add(resource.type());
      }
    }
    List<String> names = new ArrayList<>();
    for (Type type : types) {
      if (type.erased() instanceof Type.Declared declared) {
        names.add(Names.internal(declared.ref()));
      }
    }
    return names;
  }

  private boolean mayHold(String holder, String target) {
    return held.computeIfAbsent(holder, this::heldBy).stream()
        .anyMatch(type -> classes.isSubtype(type, target) || classes.isSubtype(target, type));
  }

  /** A class, and all those but the JDK's that its fields lead to. */
  private Set<String> heldBy(String holder) {
    Set<String> found = new LinkedHashSet<>();
    List<String> waiting = new ArrayList<>(List.of(holder));
    while (!waiting.isEmpty()) {
      String type = waiting.remove(waiting.size() - 1);
      if (classes.find(type) != null && found.add(type)) {
        for (String ancestor : classes.ancestry(type)) {
          ClassFile file = classes.find(ancestor);
          if (file != null && !file.is(Opcodes.ACC_INTERFACE)) {
            addMentions(file, waiting);
          }
        }
      }
    }
    return found;
  }

  private static void addMentions(ClassFile file, List<String> types) {
    List<String> mentioned = classesIn(file.signature());
    // Only the type arguments: two classes with one superclass do not hold each other.
    mentioned.removeAll(file.supertypes());
    types.addAll(mentioned);
    for (Field field : file.fields()) {
      if (!field.is(Opcodes.ACC_STATIC)) {
        types.addAll(classesIn(field.signature()));
      }
    }
  }

  private static List<String> classesIn(String signature) {
    List<String> names = new ArrayList<>();
    CLASS_IN_SIGNATURE.matcher(signature).results().forEach(found -> names.add(found.group(1)));
    return names;
  }
}
